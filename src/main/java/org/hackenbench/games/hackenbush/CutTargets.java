package org.hackenbench.games.hackenbush;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.hackenbench.family.graph.Crowd;
import org.hackenbench.family.graph.Edge;
import org.hackenbench.family.graph.GraphDrawing;
import org.hackenbench.family.graph.Recession;
import org.hackenbench.notation.Constants;
import org.hackenbench.notation.Format;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Move.Question;
import org.hackenbench.rules.Position;
import org.hackenbench.value.Player;
import org.hackenbench.value.surreal.Ordinal;

/** What a person can point at in a picture: each edge that can be seen, and the dots and crowds that stand for the rest. */
record CutTargets(GraphDrawing graph, HackenbushPosition position, Player player) {
    /** Too many cuts to point at, one of which is given as an example. */
    record Many(Move example, Question asked) implements Move {
        @Override
        public String words() {
            return example.words();
        }

        @Override
        public Position result() {
            return example.result();
        }

        @Override
        public Optional<Question> question() {
            return Optional.of(asked);
        }
    }

    static int index(Move move) {
        return move instanceof Many many
                ? index(many.example)
                : move instanceof FarCut cut ? cut.index() : ((HackenbushPosition.Cut) move).index();
    }

    List<Move> of(List<Move> offered) {
        List<Move> targets = new ArrayList<>();
        Map<Integer, Move> highest = new TreeMap<>();
        for (Move move : offered) {
            Optional<Crowd> crowd = graph.crowd(graph.arcOf(index(move)));
            if (crowd.isPresent()) {
                highest.put(crowd.get().last(), move);
            } else {
                targets.addAll(move instanceof FarCut ? inside(index(move)) : List.of(move));
            }
        }
        highest.forEach((last, move) -> targets.add(new Many(move, inCrowd(last, move))));
        return targets;
    }

    private List<Move> inside(int index) {
        Recession recession = graph.recession(graph.arcOf(index));
        List<Move> targets = new ArrayList<>();
        for (Recession.Span span : recession.spans()) {
            FarCut.next(position.edges().get(index), player, span.height())
                    .filter(height -> recession.at(height).equals(span))
                    .map(height -> new FarCut(position, index, player, height))
                    .ifPresent(cut -> targets.add(span.isDots() ? new Many(cut, cut.howFar()) : cut));
        }
        return targets;
    }

    private Question inCrowd(int last, Move example) {
        Ordinal below = graph.crowd(last).orElseThrow().below(graph.arcOf(index(example)));
        Ordinal initial = example instanceof FarCut cut ? below.then(cut.height()) : below;
        return new Question(FarCut.HOW_FAR, Format.UNICODE.number(initial.number()), reply -> cutAt(last, reply));
    }

    private Move cutAt(int last, String reply) {
        Ordinal wanted = Constants.readBelow(graph.crowd(last).orElseThrow().height(last), reply);
        Ordinal below = Ordinal.ZERO;
        Optional<Ordinal> nearest = Optional.empty();
        for (int arc : graph.wayUpTo(last)) {
            int index = graph.edgeOf(arc);
            Edge edge = position.edges().get(index);
            Ordinal above = below.then(edge.length());
            Optional<Ordinal> own = wanted.isBelow(above)
                    ? FarCut.next(edge, player, wanted.isBelow(below) ? Ordinal.ZERO : wanted.after(below))
                    : Optional.empty();
            nearest = own.map(below::then);
            if (nearest.equals(Optional.of(wanted))) {
                return edge.isEndless()
                        ? new FarCut(position, index, player, own.orElseThrow()).drawable()
                        : new HackenbushPosition.Cut(position, index);
            } else if (nearest.isPresent()) {
                break;
            }
            below = above;
        }
        throw FarCut.notOwn(player, nearest);
    }
}
