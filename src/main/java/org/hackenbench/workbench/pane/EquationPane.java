package org.hackenbench.workbench.pane;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hackenbench.explain.Sentence;
import org.hackenbench.figure.Rect;
import org.hackenbench.notation.Format;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.Subject;
import org.hackenbench.workbench.formula.Evaluator;
import org.hackenbench.workbench.job.Result;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.lecture.Reveal;
import org.hackenbench.workbench.picture.EquationFigure;
import org.hackenbench.workbench.picture.InkFigure;
import org.hackenbench.workbench.picture.Picture;
import org.hackenbench.workbench.picture.SlideRoom;
import org.hackenbench.workbench.picture.TablePicture;

/** A position as an equation: its picture, its options as pictures, their values, and its own. */
final class EquationPane implements PaneProvider {
    static final String ID = "equation";
    private static final int MOST_OPTIONS = 4;
    private static final SlideRoom PAGE = new SlideRoom(new Rect(0, 0, 620, 220), 12);

    /**
     * What the equation is to show. The options that are drawn do not depend on what is revealed.
     *
     * @param optionValues whether the values of the options are shown
     */
    private record Plan(Subject subject, boolean optionValues, Optional<Game> value) implements PanePlan {
        @Override
        public PaneFigure draw(SlideRoom room, Evaluator evaluator) {
            List<Drawing> parts = subject.drawings();
            if (!optionValues && !subject.form().isListable()) {
                return PaneFigure.fitted(ID, "question", TablePicture.plain(parts), room);
            }
            EquationFigure equation = new EquationFigure(
                    TablePicture.plain(parts),
                    subject.naming().whole().map(name -> name.spell(Format.LATEX)),
                    side(parts, Player.LEFT),
                    side(parts, Player.RIGHT),
                    tail(),
                    room);
            return PaneFigure.legible(equation.figure(), equation.spots(ID), room);
        }

        private EquationFigure.Side side(List<Drawing> parts, Player player) {
            Set<Multiset<Position>> seen = new HashSet<>();
            List<SumMove> moves = LectureScene.sum(parts).offeredMoves(player);
            List<SumMove> distinct = moves.stream()
                    .filter(move -> seen.add(HashMultiset.create(move.result().terms())))
                    .limit(MOST_OPTIONS + 1)
                    .toList();
            boolean more = distinct.size() > MOST_OPTIONS
                    || distinct.stream().anyMatch(move -> move.move().question().isPresent());
            return new EquationFigure.Side(
                    distinct.stream()
                            .limit(more ? MOST_OPTIONS - 1 : MOST_OPTIONS)
                            .map(move -> new EquationFigure.Option(
                                    TablePicture.plain(move.after(parts)),
                                    Optional.of(move)
                                            .filter(any -> optionValues)
                                            .map(any -> Sentence.brief(
                                                            NormalPlay.of(move.result())
                                                                    .value(),
                                                            10)
                                                    .spell(Format.LATEX))))
                            .toList(),
                    more);
        }

        /** The options by their values, each once, and then the value if that is written differently. */
        private String tail() {
            if (!optionValues) {
                return "{?}";
            }
            NormalPlay solver = NormalPlay.of(subject.sum());
            String braces = Stream.of(Player.values())
                    .map(player -> {
                        List<SumMove> moves = solver.moves(player);
                        List<Game> values = moves.stream()
                                .map(solver::valueAfter)
                                .distinct()
                                .toList();
                        boolean all = values.size() <= MOST_OPTIONS
                                && moves.stream()
                                        .allMatch(move -> move.move().alike().signum() == 0);
                        return values.stream()
                                        .limit(all ? MOST_OPTIONS : MOST_OPTIONS - 1)
                                        .map(option ->
                                                Sentence.brief(option, 14).spell(Format.LATEX))
                                        .collect(joining(", "))
                                + (all ? "" : ", \\ldots");
                    })
                    .collect(joining(" \\mid ", "\\{", "\\}"));
            String name = value.map(game -> Sentence.brief(game, 24).spell(Format.LATEX))
                    .orElse("{?}");
            return name.equals(braces) ? "{}" + braces : braces + " = " + name;
        }
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String title() {
        return "Equation";
    }

    @Override
    public Dock dock() {
        return Dock.TAB;
    }

    @Override
    public Result<PanePlan> onSlide(State now) {
        Result<Game> value = now.value();
        return value.with(new Plan(now.subject(), now.shows(Reveal.PARTS), value.known()));
    }

    @Override
    public Set<Reveal> stages(State now) {
        return EnumSet.of(Reveal.PARTS, now.valueStage());
    }

    @Override
    public List<Picture> pictures(State now, Evaluator evaluator) {
        return List.of(new Picture(title(), detail -> {
            PaneFigure drawn = new Plan(
                            now.subject(),
                            detail.values(),
                            detail.values() ? Optional.of(now.subject().value()) : Optional.empty())
                    .draw(PAGE, evaluator);
            return drawn.figure()
                    .under(new InkFigure(drawn.spots(), 0.7).of(now.scene().ink()));
        }));
    }
}
