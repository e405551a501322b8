package org.hackenbench.ui.kit;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.hackenbench.pane.PaneProvider;
import org.hackenbench.picture.Spot;
import org.hackenbench.workbench.Workbench;

/** A pane in the workbench: its figure, and the controls that a subclass puts in its heading and around the figure. */
public class FigurePaneView implements PaneView {
    protected final PaneContext context;
    protected final Workbench bench;
    protected final WorkbenchPane figure;
    protected final VBox content;
    protected final List<Node> heading = new ArrayList<>();

    /** The sizes are those of {@link WorkbenchPane}. */
    public FigurePaneView(PaneContext context, PaneProvider provider, double type, double enlargedType) {
        this.context = context;
        bench = context.bench();
        figure = new WorkbenchPane(context, provider.id() + "-figure", provider::inWorkbench, type, enlargedType);
        figure.inset().setId(provider.id() + "-view");
        figure.setAccessibleText(provider.title());
        figure.inset().setAccessibleText(provider.title());
        content = new VBox(figure);
    }

    /** Puts a line of controls above the figure. */
    protected final void addBar(Node... controls) {
        content.getChildren().add(0, Controls.styled(Controls.bar(controls), "inset", "fields"));
    }

    /** Says in the status line what the mouse can do on the figure. */
    protected final void hint(String words) {
        figure.setOnMouseEntered(event -> context.hint().set(words));
        figure.setOnMouseExited(event -> context.hint().set(""));
    }

    @Override
    public final Node content() {
        return content;
    }

    @Override
    public final List<Node> heading() {
        return heading;
    }

    @Override
    public List<Spot> spots() {
        return figure.getScene() == null ? List.of() : figure.spots();
    }
}
