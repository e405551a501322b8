package org.hackenbench.cli;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.hackenbench.compute.LimitException;
import org.hackenbench.diagram.NumberScales;
import org.hackenbench.document.Illustration;
import org.hackenbench.document.PaperSize;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.export.ExportStyle;
import org.hackenbench.export.Exported;
import org.hackenbench.export.FileKind;
import org.hackenbench.lang.Definitions;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.file.FigureSource;
import org.hackenbench.notation.Expr;
import org.hackenbench.notation.Formula;
import org.hackenbench.notation.NotationException;
import org.hackenbench.notes.FigureLine;
import org.hackenbench.notes.SlideDiagrams;
import org.hackenbench.pane.LatticePane;
import org.hackenbench.pane.TablePane;
import org.hackenbench.pane.View;
import org.hackenbench.pane.table.TableText;
import org.hackenbench.picture.LatticeSettings;
import org.hackenbench.picture.NumberSettings;
import org.hackenbench.picture.Picture;
import org.hackenbench.picture.TableSettings;
import org.hackenbench.slide.SlideState;
import org.hackenbench.slide.SlideText;
import org.hackenbench.theory.Days;
import org.hackenbench.topics.Subject;
import org.hackenbench.value.LongGame;

/** The diagram that the options of {@code export} ask for. */
record FigureRequest(Request request) {
    /** The options that say what is drawn, and not into which file. */
    static void declare(Options command) {
        command.option("--diagram", "D", "position, tree, hasse, thermograph, numbers, equation, table or slide.");
        command.option("--day", "N", "The day of a Hasse diagram, from 0 to 3; 2 unless given.");
        command.option("--unit", "U", "For numbers: their line, down to a unit such as omega, 1, 1/omega or ^.");
        command.option("--slide --scene", "N", "The slide of a lecture file; 1 unless given.");
        command.option("--width", "W", "In cm, mm, pt or in. Without it, the figure fits a beamer frame.");
        command.option("--layout", "L", "Where things stand and how they are shown, as the export dialog copies it.");
        command.flag("--inline", "Small, and centred on the mathematical axis.");
        command.misereFlag();
        command.flag("--mono", "Black and white, for photocopies.");
        command.flag("--no-values", "Leave out whatever tells the value.");
        command.flag("--moves", "Label the moves of a position.");
        command.flag("--blank", "Blank the answers, for homework.");
        command.flag("--tabular", "A table as a LaTeX tabular to input. It can also go to a .csv file.");
        command.flag("--titled", "Add the slide's title and text.");
        command.option("--dpi", "N", "The resolution of a PNG; " + ExportStyle.USUAL_DPI + " unless given.");
        command.flag("--clear", "No background in a PNG.");
    }

    Optional<String> diagram() {
        return request.choice("--diagram", SlideDiagrams.names(request.evaluator()), Function.identity());
    }

    ExportStyle style() {
        boolean inline = request.flag("--inline");
        int dpi = request.whole("--dpi", 10, 2400).orElse(ExportStyle.USUAL_DPI);
        try {
            PaperSize size = request.text("--width")
                    .map(width -> PaperSize.ofWidth(width, inline))
                    .orElse(inline ? PaperSize.INLINE : PaperSize.USUAL);
            return new ExportStyle(request.theme(), dpi, request.flag("--clear"), size);
        } catch (IllegalArgumentException e) {
            throw request.misuse("--width: " + e.getMessage());
        }
    }

    Exported table(Lecture lecture) {
        return TablePane.whole(SlideState.of(lecture.slide()))
                .known()
                .orElseThrow(() -> new LimitException("there is nothing to tabulate"))
                .written(request.evaluator(), request.flag("--tabular") ? TableText::tabular : TableText::csv);
    }

    Illustration sized(String diagram, Lecture lecture) {
        Optional<LatticeSettings.Order> day =
                request.whole("--day", 0, Days.LAST).map(LatticeSettings.Order.DAYS::get);
        Lecture dated = lecture.changing(slide -> slide.viewed(view -> view.changing(
                LatticeSettings.KEY, lattice -> day.map(lattice::withOrder).orElse(lattice))));
        Lecture scaled = request.text("--unit")
                .map(unit -> new NumberSettings(true, scale(unit, lecture.slide())))
                .map(line ->
                        dated.changing(slide -> slide.viewed(view -> view.changing(NumberSettings.KEY, any -> line))))
                .orElse(dated);
        Picture bare = SlideDiagrams.of(diagram, scaled, request.evaluator());
        Picture picture = request.flag("--titled")
                ? SlideText.of(lecture.slide(), lecture.surroundings()).round(bare, request.evaluator())
                : bare;
        return picture.sized(
                new Picture.Detail(!request.flag("--no-values"), request.flag("--moves"), request.flag("--blank")),
                style().size());
    }

    /** The id of the number line's scale with a unit, however that is spelt. */
    private String scale(String unit, Slide slide) {
        LongGame wanted = Subject.of(request.evaluator().sum(unit)).longValue();
        List<NumberScales.Scale> all =
                NumberScales.of(slide.subject().longValue()).all();
        return all.stream()
                .filter(scale -> scale.unit().equals(wanted))
                .findFirst()
                .orElseThrow(() -> request.misuse("--unit is here one of "
                        + all.stream().map(NumberScales.Scale::id).collect(joining(", ")) + ", not " + unit))
                .id();
    }

    /** A lecture or an exported figure, open at the slide that is wanted. All of a lecture's slide is drawn, whatever was selected in it. */
    Lecture stored(String file) {
        if (request.flag("--misere")) {
            throw request.misuse("--misere needs an expression; a slide has a switch of its own");
        }
        Lecture lecture = request.lecture(file);
        int count = lecture.slides().size();
        int number = request.whole("--slide", 1, Integer.MAX_VALUE).orElse(1);
        if (number > count) {
            throw Request.unreadable(file, new IOException("it has no slide " + number + ", only " + count));
        }
        return FileKind.ofName(file).isPresent() && lecture.slide().page().isEmpty()
                ? lecture
                : lecture.at(number - 1)
                        .changing(slide ->
                                slide.viewed(view -> view.withPart(View.WHOLE).withTab(View.PLAIN.tab())));
    }

    /** A slide with an expression, which may use some definitions. Only a lattice can do without one. */
    Lecture typed(String source, Definitions given) {
        if (request.text("--slide").isPresent()) {
            throw request.misuse("--slide needs a lecture file");
        }
        Optional<Slide> layout = request.text("--layout").map(this::layout);
        if (layout.isPresent()
                && (source.isBlank() || squashed(layout.get().formula()).equals(squashed(source)))
                && agrees(layout.get(), given)) {
            return Lecture.of(layout.get());
        }
        Slide slide = source.isBlank() && diagram().equals(Optional.of(LatticePane.ID))
                ? Slide.EMPTY
                : slide(source, layout.map(Slide::definitions), given);
        return Lecture.of(layout.map(old -> relaid(slide, old)).orElse(slide));
    }

    private static String squashed(String formula) {
        return CharMatcher.whitespace().removeFrom(FigureLine.spelled(formula));
    }

    /** Whether a layout was made under this way of playing, and with no other meaning for a name. */
    private boolean agrees(Slide layout, Definitions given) {
        return layout.convention() == request.convention()
                && Maps.difference(
                                request.evaluator().in(layout.definitions()).definitions(),
                                request.evaluator().in(given).definitions())
                        .entriesDiffering()
                        .isEmpty();
    }

    /** Once the expression has changed, only the settings of the panes and the drawings of unchanged parts still hold. */
    private static Slide relaid(Slide slide, Slide old) {
        List<Drawing> parts = slide.parts().stream()
                .map(part -> old.parts().stream()
                        .filter(each -> each.position().equals(part.position()))
                        .findFirst()
                        .orElse(part))
                .toList();
        return slide.withParts(parts)
                .viewed(view -> old.view()
                        .withPart(View.WHOLE)
                        .changing(TableSettings.KEY, any -> view.get(TableSettings.KEY)));
    }

    private Slide layout(String text) {
        try {
            return FigureSource.decode(text, request.evaluator()).slide();
        } catch (IllegalArgumentException e) {
            throw request.misuse("--layout: " + e.getMessage());
        }
    }

    private Slide slide(String source, Optional<Definitions> inherited, Definitions given) {
        Definitions known = inherited
                .map(own -> new Definitions(own.slide(), given.slide()))
                .orElse(given);
        Evaluator evaluator = request.evaluator().in(known);
        Formula formula;
        try {
            formula = request.console().read(source, evaluator);
        } catch (NotationException e) {
            // Games with commas between them stand side by side, and anything else is refused again.
            Slide row = Slide.of("", Subject.of(evaluator.terms(source).games()).parts());
            return row.with(row.setup().standingApart(true).under(request.convention()))
                    .defining(known);
        }
        Slide slide = Slide.of("", Subject.of(evaluator.subject(formula.root())).parts());
        String defined = formula.definitions().stream()
                .map(definition -> definition.span().typed() + ";")
                .collect(joining());
        String table = formula.root() instanceof Expr.Listing
                ? source
                : TablePane.formula(SlideState.of(slide))
                        .map(family -> defined + family)
                        .orElse("");
        return slide.with(slide.setup().under(request.convention()))
                .defining(withOwn(known, formula))
                .viewed(view -> view.changing(TableSettings.KEY, old -> old.showing(table)));
    }

    /** The command line allows names that no slide can have. */
    private Definitions withOwn(Definitions known, Formula formula) {
        try {
            Definitions all = known.adding(formula.definitions(), request.evaluator());
            request.evaluator().in(all);
            return all;
        } catch (NotationException e) {
            return known;
        }
    }
}
