package org.hackenbench.ui.kit;

import java.util.List;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.hackenbench.explain.Sentence;

/** What the letters in a formula stand for. The first is shown, and a click opens a few more each time. */
public final class LettersView extends VBox {
    private static final int AT_ONCE = 4;
    private final List<Sentence.Maths> definitions;
    private int shown = 1;

    /** The definitions should be {@linkplain Sentence#typeset typeset} already. */
    public LettersView(List<Sentence.Maths> definitions) {
        this.definitions = definitions;
        setId("letters");
        setSpacing(2);
        setMinWidth(0);
        fill();
    }

    private void fill() {
        getChildren().clear();
        for (Sentence.Maths definition : definitions.subList(0, Math.min(shown, definitions.size()))) {
            getChildren()
                    .add(Controls.bar(
                            Controls.label(getChildren().isEmpty() ? "where" : "and", "muted"),
                            MathText.of(definition, 1.25)));
        }
        if (shown < definitions.size()) {
            ((HBox) getChildren().get(shown - 1))
                    .getChildren()
                    .add(Controls.slim("More letters", "What the other letters stand for", () -> {
                        shown += AT_ONCE;
                        fill();
                    }));
        }
        getChildren().forEach(line -> ((Region) ((HBox) line).getChildren().get(0)).setMinWidth(USE_PREF_SIZE));
    }
}
