package org.hackenbench.ui;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableBiMap;
import java.util.function.UnaryOperator;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import org.hackenbench.drawing.Tool;
import org.hackenbench.picture.InkStroke;
import org.hackenbench.rules.Colour;
import org.hackenbench.ui.canvas.DrawingTools;
import org.hackenbench.ui.kit.Controls;

/** The colours to draw in, and those to write in. */
final class Swatches {
    static final ImmutableBiMap<InkStroke.Colour, KeyCode> INK_KEYS = ImmutableBiMap.of(
            InkStroke.Colour.BLUE,
            KeyCode.B,
            InkStroke.Colour.RED,
            KeyCode.R,
            InkStroke.Colour.GREEN,
            KeyCode.G,
            InkStroke.Colour.BLACK,
            KeyCode.N,
            InkStroke.Colour.ORANGE,
            KeyCode.Y);

    private Swatches() {}

    /** A swatch also recolours whatever is selected. */
    static HBox forDrawing(DrawingTools tools, Presenter presenter, UnaryOperator<String> keys) {
        HBox bar = Controls.styled(new HBox(), "joined");
        for (Colour colour : Colour.values()) {
            String letter = colour.name().substring(0, 1);
            ToggleButton swatch =
                    Controls.toggle(colour.word(), "Draw in " + colour.word() + " (" + keys.apply(letter) + ")", () -> {
                        tools.colour().set(colour);
                        if (!presenter.canvas().command(letter)) {
                            tools.take(Tool.DRAW);
                        }
                        presenter.focus();
                    });
            swatch.setText(letter);
            Runnable show = () -> swatch.setSelected(
                    tools.colour().get() == colour && tools.tool().get() == Tool.DRAW);
            tools.colour().watch(any -> show.run());
            tools.tool().watch(any -> show.run());
            bar.getChildren().add(Controls.styled(swatch, "swatch", colour.word()));
        }
        return bar;
    }

    static HBox forInk(DrawingTools tools, UnaryOperator<String> keys) {
        HBox bar = Controls.styled(new HBox(), "joined");
        INK_KEYS.forEach((colour, key) -> {
            String word = Ascii.toLowerCase(colour.name());
            ToggleButton swatch = Controls.toggle(
                    word + " ink",
                    "Write in " + word + " (" + keys.apply(key.getChar()) + ")",
                    () -> tools.writeIn(colour));
            swatch.setText("");
            tools.inkColour().watch(held -> swatch.setSelected(held == colour));
            bar.getChildren().add(Controls.styled(swatch, "swatch", word));
        });
        return bar;
    }
}
