package org.hackenbench.workbench.picture;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.diagram.GameTree;
import org.hackenbench.diagram.ThermoPlot;
import org.hackenbench.diagram.ThermoRequest;
import org.hackenbench.figure.Rect;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Sum;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.workbench.Subject;
import org.hackenbench.workbench.analysis.Analyser;
import org.hackenbench.workbench.analysis.Analysis;
import org.hackenbench.workbench.formula.Evaluator;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.lecture.View;

/** The diagrams of a scene, for export. */
public final class Pictures {
    private static final Rect THERMOGRAPH = new Rect(0, 0, 460, 300);
    private static final int TREE_NODES = 30;

    private Pictures() {}

    /** Some of the parts on a table. Winning moves are those of the whole table. */
    public static Picture position(String name, List<Drawing> parts, IntPredicate shown, View view) {
        return new Picture(name, detail -> {
            Sum sum = LectureScene.sum(parts);
            Analysis analysis = detail.moves()
                    ? Analyser.of(sum)
                    : detail.values() ? Analyser.partsOf(sum) : Analysis.starting(sum, Optional.empty());
            Optional<Player> marked =
                    detail.moves() ? view.labels().player().or(() -> Optional.of(Player.LEFT)) : Optional.empty();
            List<Annotation> all = Annotation.of(parts, analysis, marked, detail.values());
            return TablePicture.of(IntStream.range(0, all.size())
                    .filter(shown)
                    .mapToObj(all::get)
                    .map(part ->
                            detail.values() ? part : new Annotation(part.drawing(), Optional.empty(), part.marks()))
                    .toList());
        });
    }

    public static Picture tree(Supplier<Form> form) {
        return new Picture("Game tree", detail -> {
            Form root = form.get();
            return GameTree.withValues(root, GameTree.opened(root, TREE_NODES)).figure();
        });
    }

    public static Picture thermograph(Supplier<ThermoRequest> request) {
        return new Picture(
                "Thermograph",
                detail -> ThermoPlot.of(request.get(), THERMOGRAPH).figure());
    }

    public static Picture lattice(
            Evaluator evaluator,
            View.Lattice view,
            Supplier<Optional<Game>> current,
            Supplier<List<Game>> chosen,
            Subject subject) {
        return new Picture("Hasse diagram", detail -> {
            Optional<Game> shown = detail.blank() ? Optional.empty() : current.get();
            return LatticePicture.of(
                            LatticePicture.hasse(evaluator, view, subject).airy(),
                            view,
                            shown,
                            chosen.get(),
                            any -> true)
                    .figure();
        });
    }

    /** What the thermograph of a game shows under a scene's settings, with the values of its parts if they are known. */
    public static ThermoRequest request(Evaluator evaluator, View.Thermo view, Game game, List<Game> parts) {
        boolean withParts = view.parts() && parts.size() > 1;
        List<ThermoRequest.Overlay> overlays = Stream.concat(
                        view.pins().stream().map(pin -> evaluator.sum(pin).value()),
                        withParts ? parts.stream() : Stream.empty())
                .distinct()
                .filter(other -> !other.equals(game))
                .map(other -> new ThermoRequest.Overlay(Printer.foldedName(other, Format.LATEX, 16), other))
                .toList();
        return new ThermoRequest(
                game,
                withParts ? "\\mathrm{sum}" : "G",
                overlays,
                view.belowZero(),
                ThermoRequest.Stage.MAST,
                Optional.empty(),
                Optional.empty());
    }
}
