package org.hackenbench.ui.kit;

import com.google.common.base.Splitter;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import org.controlsfx.control.PopOver;
import org.controlsfx.control.textfield.TextFields;
import org.hackenbench.workbench.job.Signal;

/** Pop-overs in the window's look. */
public final class PopOvers {
    private PopOvers() {}

    public static PopOver of(Signal<Appearance> look, Node content, PopOver.ArrowLocation arrow) {
        PopOver popOver = new PopOver(content);
        popOver.setAnimated(false);
        popOver.setDetachable(false);
        popOver.setArrowLocation(arrow);
        look.get().dress(popOver.getRoot());
        // The skin gives the root the pop-over's own style classes.
        popOver.getStyleClass().addAll("root", look.get().dark() ? "dark" : "light");
        return popOver;
    }

    /** Whether every word of a query is somewhere in a text. */
    public static boolean matches(String query, String text) {
        String haystack = text.toLowerCase(Locale.ROOT);
        return Splitter.on(' ')
                .omitEmptyStrings()
                .splitToStream(query.toLowerCase(Locale.ROOT))
                .allMatch(haystack::contains);
    }

    /** A field with a button that clears it. */
    public static TextField searchField(String prompt) {
        TextField field = TextFields.createClearableTextField();
        field.setId("search");
        field.setPromptText(prompt);
        Names.label(field, prompt);
        return field;
    }
}
