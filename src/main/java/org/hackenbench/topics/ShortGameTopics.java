package org.hackenbench.topics;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Edit;
import org.hackenbench.drawing.Naming;
import org.hackenbench.explain.AtomicWeight;
import org.hackenbench.explain.BinaryColumns;
import org.hackenbench.explain.Derivation;
import org.hackenbench.explain.ImpartialSum;
import org.hackenbench.explain.Lettering;
import org.hackenbench.explain.OptionsPicture;
import org.hackenbench.explain.Simplicity;
import org.hackenbench.explain.Stops;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.figure.Figure;
import org.hackenbench.picture.Equation;
import org.hackenbench.picture.EquationFigure;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.Effort;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.solve.TypedGame;
import org.hackenbench.theory.WorkingForm;
import org.hackenbench.value.BracesForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** The explanations that suit a short game under normal play. They depend on the game alone, and never on the clock. */
final class ShortGameTopics {
    private static final int MOST_ROWS = 200;

    private final Subject subject;
    private final List<Drawing> parts;

    /** The parts on the canvas, or those into which a lone part falls. */
    private final List<Drawing> pieces;

    private final List<Topic> topics = new ArrayList<>();

    ShortGameTopics(Subject subject) {
        this.subject = subject;
        parts = subject.drawings();
        pieces = parts.size() == 1 ? parts.get(0).pieces() : parts;
    }

    /** Where an impartial position's value is out of easy reach, who wins comes first. */
    List<Topic> topics() {
        topics.addAll(parts.size() == 1 ? parts.get(0).explanations() : garden());
        if (subject.isImpartial()) {
            addImpartial();
        } else {
            addPartizan(subject.quickValue());
        }
        boolean byTheorem = topics.stream().anyMatch(topic -> topic.about() == Topic.About.WINNER);
        if (!byTheorem) {
            topics.add(new Topic(TopicId.WHO_WINS, new WhoWins(subject)::steps));
        }
        boolean hard = subject.isImpartial()
                && parts.size() == 1
                && (!Effort.isQuick(parts.get(0).position())
                        || (byTheorem && !WorkingForm.hasFewOptions(subject.form())));
        topics.sort(Comparator.comparing((Topic topic) -> !hard || topic.about() != Topic.About.WINNER)
                .thenComparing(Topic::about));
        return topics;
    }

    /** Parts that can stand in one picture may make a garden there. */
    private List<Topic> garden() {
        Optional<Drawing> whole = parts.size() <= MOST_ROWS ? parts.stream().findFirst() : Optional.empty();
        for (Drawing part : Iterables.skip(parts, 1)) {
            whole = whole.flatMap(drawing -> drawing.editor().paste(part)).map(Edit::drawing);
        }
        if (whole.isEmpty()
                || !PositionForm.shapeOf(Drawing.sum(List.of(whole.get())))
                        .equals(PositionForm.shapeOf(subject.sum()))) {
            return List.of();
        }
        return whole.get().explanations().stream()
                .filter(topic -> topic.about() == Topic.About.WEIGHT)
                .toList();
    }

    private void addImpartial() {
        if (pieces.size() > 1 && pieces.size() <= MOST_ROWS) {
            topics.addAll(columns().topics());
        } else if (topics.stream().noneMatch(topic -> topic.id() == TopicId.NIM_SUM)) {
            topics.add(new Topic(TopicId.MEX_RULE, () -> MexRule.steps(subject)));
        }
        CompoundExplanation.of(subject).ifPresent(topics::add);
        topics.add(new Topic(TopicId.GRUNDY_GRAPH, () -> GrundyGraph.steps(subject)));
    }

    private ImpartialSum columns() {
        Sum terms = Drawing.sum(pieces);
        Naming names = parts.size() > 1
                ? subject.naming()
                : new Naming(List.of(), subject.naming().seen());
        return new ImpartialSum(
                Suppliers.memoize(() -> new BinaryColumns(IntStream.range(0, pieces.size())
                        .mapToObj(i -> new BinaryColumns.Row(
                                names.plain(i, terms.titleInSentence(i)),
                                NormalPlay.valueOf(terms.terms().get(i)).star()))
                        .toList())),
                value -> NormalPlay.of(terms).movesTo(Player.LEFT, Game.nimber(value)).stream()
                        .map(move -> new ImpartialSum.Change(
                                move.part(),
                                names.phrase(pieces, move),
                                () -> pieces.get(move.part())
                                        .showing(move.move())
                                        .behind(pieces.get(move.part()).coordinates())))
                        .toList());
    }

    /** Without the value, only those are offered that suit any game. */
    private void addPartizan(Optional<Game> value) {
        Form form = subject.form();
        boolean typed = subject.sum().terms().stream().allMatch(TypedGame.class::isInstance);
        boolean number = value.filter(Game::isNumber).isPresent();
        Optional<OptionsPicture> drawn =
                form.isWritten() || !form.isListable() ? Optional.empty() : Optional.of(this::options);
        int own = topics.size();
        if (!number || (typed && parts.size() == 1 && needsSimplifying(form))) {
            topics.add(new Topic(TopicId.CANONICAL_FORM, () -> Derivation.steps(form, drawn)));
        }
        if (number) {
            topics.add(new Topic(TopicId.SIMPLICITY, () -> Simplicity.steps(form, drawn)));
        }
        if (pieces.size() > 1) {
            // The sum of two typed games is mostly an exercise in simplifying, so that comes first.
            boolean exercise = typed && value.isPresent() && !number && pieces.size() == 2;
            topics.add(
                    exercise ? topics.size() : own,
                    new Topic(TopicId.SUM_OF_PARTS, () -> SumExplanation.steps(subject, pieces)));
        }
        if (value.filter(Game::isHot).isPresent()) {
            topics.add(AskedTopic.fromValue(subject, TopicId.STOPS, Stops::both));
            topics.add(AskedTopic.thermograph(subject));
        }
        if (value.filter(game -> game.isAllSmall() && !game.isNumberUpStar()).isPresent()) {
            topics.add(AskedTopic.fromValue(subject, TopicId.ATOMIC_WEIGHT, AtomicWeight::steps));
        }
    }

    private static boolean needsSimplifying(Form form) {
        return form instanceof BracesForm && !Simplicity.isBetweenNumbers(WorkingForm.of(form)) && !form.hasEnded();
    }

    private Figure options(Lettering letters, boolean struck) {
        Equation.Stage stage = struck ? Equation.Stage.VALUE : Equation.Stage.OPTION_VALUES;
        return EquationFigure.ofOptions(new Equation(parts, Optional.empty(), stage, false), letters);
    }
}
