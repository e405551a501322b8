package org.hackenbench.ui.kit;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.event.ActionEvent;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.InputEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.hackenbench.workbench.Questions;
import org.jspecify.annotations.Nullable;

/** Questions and messages, in the window's look. None of them blocks the FX thread. */
public record Dialogs(PaneContext context, Node owner) implements Questions {
    private static final String FOLDER = "folder";
    private static final String ASKS = "asks";
    private static final double TITLE_BAR = 30;
    /** How many of the system's choosers are open. They are no windows of JavaFX. */
    private static final IntegerProperty CHOOSERS = new SimpleIntegerProperty();

    private static final BooleanBinding ASKING = Bindings.createBooleanBinding(
            () -> CHOOSERS.get() > 0
                    || Window.getWindows().stream()
                            .anyMatch(window -> window.getScene() != null
                                    && window.getScene()
                                            .getRoot()
                                            .getProperties()
                                            .containsKey(ASKS)),
            Window.getWindows(),
            CHOOSERS);

    /** A dialog that has to be answered before the window takes any more input. */
    public <D extends Dialog<?>> D dressed(D dialog, String title) {
        owned(dialog, title).getDialogPane().getProperties().put(ASKS, true);
        if (Host.current() == Host.LINUX) {
            holdWindow(dialog);
        }
        return dialog;
    }

    /** Whether such a dialog, or a chooser, is showing. That does not stop the menu bar, the Dock or the Finder of macOS. */
    public static ObservableBooleanValue asking() {
        return ASKING;
    }

    /** Does something as soon as none is showing. */
    public static void whenAnswered(Runnable action) {
        if (!ASKING.get()) {
            action.run();
            return;
        }
        ASKING.addListener(new InvalidationListener() {
            @Override
            public void invalidated(Observable changed) {
                ASKING.removeListener(this);
                // What the answer sets going comes first.
                Platform.runLater(() -> Platform.runLater(() -> whenAnswered(action)));
            }
        });
    }

    /** On GTK a modal dialog fixes the size of its owner, which some window managers then take out of being maximized. */
    private void holdWindow(Dialog<?> dialog) {
        Window window = window();
        EventHandler<Event> refuse = Event::consume;
        dialog.initModality(Modality.NONE);
        dialog.showingProperty()
                .addListener((showing, was, now) -> Stream.<EventType<? extends Event>>of(
                                InputEvent.ANY, WindowEvent.WINDOW_CLOSE_REQUEST)
                        .forEach(type -> {
                            if (now) {
                                window.addEventFilter(type, refuse);
                            } else {
                                window.removeEventFilter(type, refuse);
                            }
                        }));
    }

    private <D extends Dialog<?>> D owned(D dialog, String title) {
        dialog.initOwner(window());
        dialog.setTitle(Host.current().nativeText(title));
        dialog.setHeaderText(null);
        dialog.setGraphic(null);
        dialog.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        context.look().get().dress(dialog.getDialogPane());
        dialog.setOnShown(event -> keepSize(dialog.getDialogPane()));
        return dialog;
    }

    /** The owner may be a pane that is out of sight just now. */
    private Window window() {
        return owner.getScene() != null
                ? owner.getScene().getWindow()
                : Window.getWindows().get(0);
    }

    /** Some window managers open a window at 200 by 200 unless it has a least size, and in a corner. */
    private static void keepSize(DialogPane pane) {
        if (pane.getScene().getWindow() instanceof Stage stage) {
            double width = pane.prefWidth(-1);
            double height = pane.prefHeight(width) + TITLE_BAR;
            if (stage.isResizable()) {
                stage.setMinWidth(width);
                stage.setMinHeight(height);
            }
            Window window = stage.getOwner();
            stage.setX(window.getX() + Math.max(0, window.getWidth() - width) / 2);
            stage.setY(window.getY() + Math.max(0, window.getHeight() - height) / 2);
        }
    }

    @Override
    public void tell(String title, String message) {
        dressed(new Alert(Alert.AlertType.NONE, message, ButtonType.OK), title).show();
    }

    @Override
    public void choose(String title, String message, String wayOut, Map<String, Runnable> actions) {
        question(title, message, wayOut, actions).show();
    }

    @Override
    public void warn(String title, String message, String wayOut, Map<String, Runnable> actions) {
        Alert alert = question(title, message, wayOut, actions);
        for (ButtonType type : alert.getButtonTypes()) {
            Button button = (Button) alert.getDialogPane().lookupButton(type);
            button.setDefaultButton(type.getButtonData().isCancelButton());
        }
        alert.show();
        alert.getDialogPane()
                .lookupButton(Iterables.getLast(alert.getButtonTypes()))
                .requestFocus();
    }

    private Alert question(String title, String message, String wayOut, Map<String, Runnable> actions) {
        Alert alert = dressed(new Alert(Alert.AlertType.NONE, message), title);
        for (String action : actions.keySet()) {
            alert.getButtonTypes()
                    .add(new ButtonType(
                            action,
                            alert.getButtonTypes().isEmpty()
                                    ? ButtonBar.ButtonData.OK_DONE
                                    : ButtonBar.ButtonData.OTHER));
        }
        alert.getButtonTypes().add(new ButtonType(wayOut, ButtonBar.ButtonData.CANCEL_CLOSE));
        alert.setOnHidden(event -> Optional.ofNullable(alert.getResult())
                .map(chosen -> actions.get(chosen.getText()))
                .ifPresent(Platform::runLater));
        return alert;
    }

    /** Asks for a line of text. If the reply is refused with an {@link IllegalArgumentException}, it asks again. */
    public void ask(String question, String initial, Consumer<String> reply) {
        TextField field = new TextField(initial);
        field.setId("reply");
        field.setPrefColumnCount(28);
        Label label = Controls.label(question);
        label.setLabelFor(field);
        form(question, List.of(label, field), () -> reply.accept(field.getText()));
    }

    /** Shows fields, and runs the action on OK. The dialog stays open, with the cause, if the action refuses. */
    public void form(String title, List<Node> fields, Runnable accept) {
        Dialog<ButtonType> dialog = dressed(new Dialog<>(), title);
        Label refusal = Controls.label("", "trouble");
        VBox content = Controls.styled(new VBox(fields.toArray(new Node[0])), "form");
        content.getChildren().add(refusal);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().addAll(ButtonType.OK, ButtonType.CANCEL);
        dialog.getDialogPane().lookupButton(ButtonType.OK).addEventFilter(ActionEvent.ACTION, event -> {
            try {
                accept.run();
            } catch (IllegalArgumentException e) {
                refusal.setWrapText(true);
                refusal.setPrefWidth(content.getWidth()
                        - content.getInsets().getLeft()
                        - content.getInsets().getRight());
                refusal.setMinHeight(Region.USE_PREF_SIZE);
                refusal.setText(e.getMessage());
                content.getScene().getWindow().sizeToScene();
                event.consume();
            }
        });
        dialog.show();
        fields.stream().filter(TextInputControl.class::isInstance).findFirst().ifPresent(Node::requestFocus);
    }

    /** Shows something to read, beside the window. */
    public void display(String title, Node content) {
        Dialog<ButtonType> dialog = owned(new Dialog<>(), title);
        dialog.initModality(Modality.NONE);
        dialog.setResizable(true);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        dialog.show();
    }

    public Optional<Path> fileToOpen(String kind, String... endings) {
        return remembered(natively(chooser(kind, endings)::showOpenDialog));
    }

    /** Adds the ending if the user left it out. The system's chooser has then not asked about replacing, so this does. */
    public void fileToSave(String name, String kind, String ending, Consumer<Path> chosen) {
        FileChooser chooser = chooser(kind, ending);
        chooser.setInitialFileName(Host.current().nativeText(name + ending));
        remembered(natively(chooser::showSaveDialog)).ifPresent(typed -> {
            Path path = Ascii.toLowerCase(typed.toString()).endsWith(ending)
                    ? typed
                    : typed.resolveSibling(typed.getFileName() + ending);
            if (!path.equals(typed) && Files.exists(path)) {
                warn(
                        "Replace the file",
                        path.getFileName() + " exists already.",
                        "Cancel",
                        Map.of("Replace it", () -> chosen.accept(path)));
            } else {
                chosen.accept(path);
            }
        });
    }

    private FileChooser chooser(String kind, String... endings) {
        FileChooser chooser = new FileChooser();
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(
                        kind, Stream.of(endings).map(ending -> "*" + ending).toList()));
        lastFolder().ifPresent(chooser::setInitialDirectory);
        return chooser;
    }

    private Optional<File> lastFolder() {
        return context.settings()
                .path(FOLDER)
                .map(Path::toFile)
                .filter(folder -> folder.isDirectory()
                        && Host.current().nativeText(folder.toString()).equals(folder.toString()));
    }

    private Optional<Path> natively(Function<Window, @Nullable File> chooser) {
        return choosing(() -> Optional.ofNullable(chooser.apply(window())).map(File::toPath));
    }

    /** Shows one of the system's choosers. They are always modal, so on GTK any window under one may have to be maximized again. */
    public static <T> T choosing(Supplier<T> modal) {
        List<Stage> maximized = Window.getWindows().stream()
                .filter(Stage.class::isInstance)
                .map(Stage.class::cast)
                .filter(Stage::isMaximized)
                .toList();
        CHOOSERS.set(CHOOSERS.get() + 1);
        try {
            return modal.get();
        } finally {
            CHOOSERS.set(CHOOSERS.get() - 1);
            new Delay(150).then(() -> maximized.forEach(stage -> stage.setMaximized(true)));
        }
    }

    private Optional<Path> remembered(Optional<Path> path) {
        path.map(Path::getParent).ifPresent(folder -> context.settings().put(FOLDER, folder));
        return path;
    }
}
