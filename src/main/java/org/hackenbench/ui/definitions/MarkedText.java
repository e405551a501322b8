package org.hackenbench.ui.definitions;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.TextArea;
import javafx.scene.control.skin.TextAreaSkin;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.hackenbench.notation.NotationException;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Names;

/** Lines of notation, in which the place of an error is underlined. */
final class MarkedText extends StackPane {
    private final TextArea field = new TextArea();
    private final Region underline = Controls.styled(new Region(), "underline");

    MarkedText(String id, String name, String example, int lines) {
        Names.label(field, name);
        field.setId(id);
        field.setPromptText("such as " + example);
        field.setPrefRowCount(lines);
        field.setWrapText(true);
        // A text area would type a tab, and passes the keyboard on only with Ctrl, on macOS too.
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB && !event.isControlDown()) {
                event.consume();
                field.fireEvent(new KeyEvent(
                        KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, event.isShiftDown(), true, false, false));
            }
        });
        field.getStyleClass().add("notation");
        underline.setId(id + "-error");
        underline.setManaged(false);
        underline.setVisible(false);
        getChildren().addAll(field, underline);
        Stream.of(field.textProperty(), field.scrollTopProperty())
                .forEach(moved -> moved.addListener((InvalidationListener) any -> underline.setVisible(false)));
    }

    TextArea field() {
        return field;
    }

    /** Of an error that runs over several lines, the first is marked. */
    void mark(Optional<NotationException> error) {
        field.pseudoClassStateChanged(Styles.STATE_DANGER, error.isPresent());
        underline.setVisible(false);
        if (error.isPresent() && field.getLength() > 0 && field.getSkin() instanceof TextAreaSkin skin) {
            int last = Math.max(0, Math.min(error.get().end(), field.getLength()) - 1);
            Rectangle2D start = skin.getCharacterBounds(Math.min(error.get().start(), last));
            Rectangle2D end = skin.getCharacterBounds(last);
            double right = end.getMinY() > start.getMinY() ? getWidth() - 16 : end.getMaxX();
            underline.resizeRelocate(start.getMinX(), start.getMaxY(), Math.max(8, right - start.getMinX()), 2.5);
            underline.setVisible(start.getMaxY() < getHeight());
        }
    }
}
