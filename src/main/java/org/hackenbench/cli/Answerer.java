package org.hackenbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hackenbench.compute.LimitException;
import org.hackenbench.document.Article;
import org.hackenbench.document.Explanations;
import org.hackenbench.document.Illustration;
import org.hackenbench.explain.Explanation;
import org.hackenbench.explain.Step;
import org.hackenbench.export.ExportStyle;
import org.hackenbench.export.Exported;
import org.hackenbench.figure.Theme;
import org.hackenbench.lang.Answer;
import org.hackenbench.lang.Definitions;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lang.Statements;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Slide;
import org.hackenbench.notation.Format;
import org.hackenbench.pane.PositionPane;
import org.hackenbench.pane.TablePane;
import org.hackenbench.solve.Convention;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/**
 * Works out what a document asks, each question with options and a budget of its own. A refusal is a
 * {@link RuntimeException}.
 *
 * @param run the command that reads the document
 */
record Answerer(Request run) {
    /** How answers are written in one kind of document. */
    interface Notation {
        Exported figure(Illustration picture, Request options, ExportStyle style);

        Exported table(FigureRequest figure, Lecture lecture);

        Exported formula(String tex);

        Exported explanation(List<Article.Block> printed, Theme theme);

        Exported nothing();
    }

    /** What is noted or warned of is told with the place. */
    Exported answer(Query query, String place, Notation notation) {
        StringWriter notes = new StringWriter();
        Console console = new Console(run.console().in(), run.console().out(), new PrintWriter(notes), UTF_8);
        Request request = request(query, console);
        Exported answer =
                (request.text("--timeout").isPresent() ? request : run).inTime(() -> write(query, request, notation));
        answer.warnings().forEach(console::warn);
        notes.toString().lines().forEach(note -> run.console().err().println(place + ": " + note));
        return answer;
    }

    private Request request(Query query, Console console) {
        List<String> options = new ArrayList<>(query.options());
        if (query.kind() == Query.Kind.INLINE) {
            options.add("--inline");
        }
        Options known = new Options("", "");
        FigureRequest.declare(known);
        Stream.of("--lecture", "--topic", "--step", "--caption").forEach(name -> known.option(name, "TEXT", ""));
        CommandLine line = Cli.parser(known.spec()).setOverwrittenOptionsAllowed(true);
        Request request = new Request(line.parseArgs(options.toArray(String[]::new)), run.evaluator(), console);
        if (!request.operands().isEmpty()) {
            throw request.misuse("unknown option " + request.operands().get(0));
        }
        return request;
    }

    private static Exported write(Query query, Request request, Notation notation) {
        FigureRequest figure = new FigureRequest(request);
        Definitions names = query.scope().usedBy(query.text());
        if (query.kind() == Query.Kind.FIGURE || query.kind() == Query.Kind.INLINE) {
            if (query.lecture().isPresent() && !query.text().isBlank()) {
                throw request.misuse("give an expression or a lecture, and not both");
            }
            Lecture lecture = query.lecture()
                    .map(file -> figure.stored(file.toString()))
                    .orElseGet(() -> figure.typed(query.text(), names));
            String diagram = figure.diagram().orElse(PositionPane.ID);
            return diagram.equals(TablePane.ID) && request.flag("--tabular")
                    ? notation.table(figure, lecture)
                    : notation.figure(figure.sized(diagram, lecture), request, figure.style());
        }
        Optional<Slide> slide =
                query.lecture().map(file -> figure.stored(file.toString()).slide());
        Evaluator evaluator = slide.map(own -> own.evaluator(request.evaluator()))
                .orElseGet(() -> request.evaluator().in(names));
        String text =
                slide.filter(any -> query.text().isBlank()).map(Slide::formula).orElse(query.text());
        if (query.kind() == Query.Kind.EXPLAIN) {
            Convention convention = slide.map(Slide::convention).orElse(request.convention());
            Explanation explanation = Explain.topics(text, evaluator, convention, request, true)
                    .get(0)
                    .explain();
            List<Step> steps = explanation.steps();
            List<Article.Block> printed = request.whole("--step", 1, steps.size())
                    .map(step -> Explanations.printedAlone(steps, step - 1))
                    .orElseGet(() -> Explanations.argument("", steps, List.of(), any -> true, Optional::empty)
                            .printed());
            return notation.explanation(printed, request.theme());
        }
        Answer answer = evaluator.answer(request.console().read(text, evaluator).root());
        if (query.kind() == Query.Kind.CHECK && !answer.equals(Statements.TRUE)) {
            throw new LimitException(
                    answer.equals(Statements.FALSE)
                            ? "it is false that " + text
                            : text + " claims nothing; write a relation, such as ^ > 0");
        }
        return query.kind() == Query.Kind.CHECK ? notation.nothing() : notation.formula(answer.print(Format.LATEX));
    }

    static String cause(RuntimeException failure) {
        return failure instanceof ParameterException ? String.valueOf(failure.getMessage()) : Console.cause(failure);
    }
}
