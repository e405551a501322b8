package org.hackenbench.notes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hackenbench.document.Article;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.figure.TextRun;
import org.hackenbench.notes.exercise.Exercise;
import org.hackenbench.notes.exercise.FirstMoves;
import org.hackenbench.rules.SumMove;
import org.hackenbench.text.markdown.Manuscript;
import org.hackenbench.topics.Subject;
import org.hackenbench.value.Player;

/** The part of a solution that shows every winning move: in a table, and in pictures too where words hardly point at one. */
record MoveSurvey(PlacedSlide placed, Subject game) {
    private static final int FEW = 4;

    /** A nim-sum that goes through each of the moves leaves nothing to add. */
    List<Article.Block> after(List<Topic> explanations) {
        FirstMoves wins = new FirstMoves(game);
        List<Article.Block> all = new ArrayList<>();
        if (wins.areAllNamed() && explanations.stream().anyMatch(topic -> topic.id() == TopicId.NIM_SUM)) {
            return all;
        }
        all.add(new Article.Subheading("The first moves"));
        all.add(Article.Prose.of(wins.rule().run()));
        all.add(new Article.Text(Manuscript.read("").with(List.of(wins.table()))));
        if (!isLabelled()) {
            Exercise.starters(game).stream()
                    .filter(player -> !wins.of(player).isEmpty())
                    .forEach(player -> all.add(pictures(wins, player)));
        }
        return all;
    }

    /** Whether words can point at a move at a glance, as they cannot at one edge among many. */
    private boolean isLabelled() {
        return ExerciseSlide.isTyped(game)
                || game.drawings().stream()
                        .allMatch(part ->
                                part.position().offeredMoves(Player.LEFT).size()
                                                        + part.position()
                                                                .offeredMoves(Player.RIGHT)
                                                                .size()
                                                <= FEW
                                        || part.figure()
                                                .behind(part.coordinates())
                                                .behind(part.numerals())
                                                .labels()
                                                .findAny()
                                                .isPresent());
    }

    private Article.Block pictures(FirstMoves wins, Player player) {
        List<SumMove> moves = wins.of(player);
        boolean valued = wins.areValued();
        String whose = Exercise.starters(game).size() == 1 ? "The" : player.title() + "'s";
        String which = moves.size() == 1
                ? whose + " winning move"
                : moves.size() > FirstMoves.MOST
                        ? whose + " first " + FirstMoves.MOST + " winning moves"
                        : whose + " winning moves";
        String leaves = !valued ? "." : moves.size() == 1 ? ", with what it leaves." : ", each with what it leaves.";
        return new Article.Pictures(
                moves.stream()
                        .limit(FirstMoves.MOST)
                        .map(move -> placed.figures()
                                .of(
                                        game.drawings(),
                                        move,
                                        valued ? wins.left(move).run() : TextRun.words("")))
                        .toList(),
                Optional.of(placed.printed().caption(TextRun.words(which + leaves))));
    }
}
