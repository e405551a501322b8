package org.hackenbench.ui.formula;

import atlantafx.base.theme.Styles;
import com.google.common.base.Ascii;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.skin.TextFieldSkin;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.hackenbench.notation.NotationException;
import org.hackenbench.slide.Slides;
import org.hackenbench.ui.definitions.DefinitionsDialog;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Delay;
import org.hackenbench.ui.kit.Host;
import org.hackenbench.ui.kit.Names;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.ui.kit.SentenceView;
import org.hackenbench.workbench.FormulaEditor;
import org.hackenbench.workbench.FormulaReading;
import org.hackenbench.workbench.State;
import org.jspecify.annotations.Nullable;

/** The canvas as text. Drawing rewrites it, and what is typed is drawn as soon as it can be read. */
public final class FormulaBar {
    /** A text field slows down on more than this, so a longer formula is shown cut and can only be replaced. */
    private static final int LONGEST_SHOWN = 20_000;

    private final PaneContext context;
    private final FormulaEditor typing;
    private final TextField field = new TextField();
    private final Region underline = Controls.styled(new Region(), "underline");
    private final HBox reading = Controls.styled(Controls.bar(), "headline");
    private final HBox message = Controls.bar();
    private final Delay pause = new Delay(180);
    private final HBox node;
    private boolean rewriting;

    /** The text at the last Enter. If it is refused, the bar takes the keys back, so that it can be corrected. */
    private Optional<String> entered = Optional.empty();

    public FormulaBar(PaneContext context, Runnable done) {
        this.context = context;
        typing = new FormulaEditor(context.bench());
        field.setId("formula");
        Names.label(field, "Formula");
        field.setPromptText("Type a game, such as {2|-1} + Nim(3), or a function, such as cool({4|-4}, 1)");
        field.setTextFormatter(new TextFormatter<>(this::admit));
        underline.setManaged(false);
        underline.setId("underline");
        reading.setId("reading");
        reading.setMinWidth(Region.USE_PREF_SIZE);
        message.setId("message");
        message.setMinWidth(0);
        Completion completion = Completion.of(context, field);
        Node rules = Controls.slim("Rules", "Name a game, or invent one", () -> DefinitionsDialog.open(context, field));
        Node marked = Controls.growing(new StackPane(field, underline));
        node = Controls.styled(
                Controls.bar(marked, reading, SignKeys.buttons(field, rules, completion.catalogue())), "formula");
        if (Host.current() == Host.LINUX) {
            DeadKeys.watch(field, context.bench()::tell);
        }
        field.textProperty().addListener((text, was, now) -> {
            underline.setVisible(false);
            if (!rewriting) {
                completion.offer();
                typing.draft(now);
                pause.then(typing::commit);
            }
        });
        field.setOnAction(event -> {
            pause.cancel();
            if (!isCut(field.getText())) {
                typing.type(field.getText());
                typing.finish();
            }
            done.run();
            entered = Optional.of(field.getText());
        });
        field.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                pause.cancel();
                typing.revert();
                done.run();
                event.consume();
            }
        });
        field.focusedProperty().addListener(focused -> {
            typing.finish();
            Controls.present(node, field.isFocused() || !context.bench().now().isPresenting());
        });
        context.bench().watch(State::isPresenting, presenting -> Controls.present(node, !presenting));
        typing.rewritten()
                .watch(any -> rewrite(Slides.formula(context.bench().now().slide())));
        typing.reading().watch(any -> show());
    }

    public Node node() {
        return node;
    }

    /** The error or hints of the moment, for the status line. */
    public HBox message() {
        return message;
    }

    public void focus() {
        Controls.present(node, true);
        field.requestFocus();
        field.selectAll();
    }

    private static boolean isCut(String text) {
        return text.length() == LONGEST_SHOWN && text.endsWith("…");
    }

    /** A paste too long for the field goes straight to the canvas. */
    private TextFormatter.@Nullable Change admit(TextFormatter.Change change) {
        String next = change.getControlNewText();
        if (rewriting || !change.isContentChange()) {
            return change;
        }
        if (isCut(change.getControlText()) && change.getRangeEnd() - change.getRangeStart() < LONGEST_SHOWN) {
            context.bench().tell("This formula is too long to edit here. Select all of it to replace it.");
            return null;
        }
        if (next.length() > LONGEST_SHOWN) {
            typing.type(next);
            Platform.runLater(() -> rewrite(next));
            return null;
        }
        return change;
    }

    private void rewrite(String formula) {
        pause.cancel();
        rewriting = true;
        field.setText(Ascii.truncate(formula, LONGEST_SHOWN, "…"));
        rewriting = false;
    }

    private void show() {
        FormulaReading now = typing.reading().get();
        reading.getChildren()
                .setAll(now.answer().or(now::typeset).map(SentenceView::line).stream()
                        .toList());
        message.getChildren()
                .setAll(now.hints().stream().map(hint -> Controls.label(hint)).toList());
        field.pseudoClassStateChanged(Styles.STATE_DANGER, now.error().isPresent());
        underline.setVisible(false);
        now.error().ifPresent(error -> {
            if (entered.equals(Optional.of(field.getText()))) {
                entered = Optional.empty();
                Controls.present(node, true);
                field.requestFocus();
                field.end();
            }
            message.getChildren().add(0, Controls.label(String.valueOf(error.getMessage()), "trouble"));
            for (String fix : error.fixes()) {
                Node button = Controls.slim(Ascii.truncate(fix, 40, "…"), "Write this instead", () -> fix(error, fix));
                message.getChildren().add(button);
            }
            mark(error);
        });
    }

    private void fix(NotationException error, String fix) {
        if (error.end() <= field.getLength()) {
            field.replaceText(error.start(), error.end(), fix);
        }
    }

    private void mark(NotationException error) {
        if (field.getSkin() instanceof TextFieldSkin skin && field.getLength() > 0) {
            int last = Math.max(0, Math.min(error.end(), field.getLength()) - 1);
            double left = Math.max(
                    4, skin.getCharacterBounds(Math.min(error.start(), last)).getMinX());
            double right =
                    Math.min(field.getWidth() - 4, skin.getCharacterBounds(last).getMaxX());
            underline.resizeRelocate(left, field.getBoundsInParent().getMaxY() - 6, right - left, 2.5);
            underline.setVisible(right > left);
        }
    }
}
