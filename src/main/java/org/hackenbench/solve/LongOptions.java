package org.hackenbench.solve;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.function.Predicate.not;

import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.LimitException;
import org.hackenbench.notation.Constants;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.rules.Move;
import org.hackenbench.theory.EndlessMoves;
import org.hackenbench.value.BracesForm;
import org.hackenbench.value.CallForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.LongName;
import org.hackenbench.value.MultipleForm;
import org.hackenbench.value.Player;
import org.hackenbench.value.SumForm;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Progression;
import org.hackenbench.value.surreal.Signs;
import org.hackenbench.value.surreal.Surreal;

/** The options of a typed long game, with one for each family. Beside other games, that one wins if any member does. */
record LongOptions(Player player, Optional<LongGame> others) {
    private static final int MOST_DOUBLINGS = 200;
    private static final int MOST_LISTED = 12;

    /**
     * An option, and its place among those that are written, or -1.
     */
    record Option(int index, Form form, Optional<Family> family) {
        private Option inside(UnaryOperator<Form> whole) {
            return new Option(
                    -1,
                    whole.apply(form),
                    family.map(own -> new Family(own.words, own.question, own.initial, own.answer.andThen(whole))));
        }
    }

    /** What is said of the options for which one stands, and how a person chooses another. */
    record Family(Optional<String> words, String question, String initial, Function<String, Form> answer) {}

    List<Option> of(Form form) {
        if (form instanceof LongName.Numeral number) {
            return number(number.value());
        }
        if (form instanceof LongName.Heap heap) {
            return heap(heap.size());
        }
        if (form instanceof CallForm call) {
            return of(call.result());
        }
        if (form instanceof PositionForm tree) {
            return Lists.transform(
                    others.map(rest -> LongPlay.moves(tree.position(), player, rest))
                            .orElseGet(() -> tree.position().offeredMoves(player)),
                    LongOptions::option);
        }
        if (form instanceof SumForm sum) {
            return IntStream.range(0, sum.terms().size())
                    .boxed()
                    .flatMap(term -> within(sum.terms(), term))
                    .toList();
        }
        if (form instanceof MultipleForm multiple) {
            return within(
                            List.of(
                                    Form.multiple(multiple.count().subtract(BigInteger.ONE), multiple.unit()),
                                    multiple.unit()),
                            1)
                    .toList();
        }
        List<Form> written = form instanceof BracesForm braces ? braces.asWritten(player) : form.options(player);
        return IntStream.range(0, written.size())
                .mapToObj(i -> written.get(i) instanceof LongName.Dots dots
                        ? dots(i, dots)
                        : new Option(i, written.get(i), Optional.empty()))
                .toList();
    }

    private static Option option(Move move) {
        return new Option(
                -1,
                PositionForm.of(move.result()),
                move.question()
                        .map(asked -> new Family(
                                move.family(),
                                asked.words(),
                                asked.initial(),
                                asked.answer().andThen(chosen -> PositionForm.of(chosen.result())))));
    }

    private Stream<Option> within(List<Form> terms, int moved) {
        UnaryOperator<Form> whole = option -> Form.sum(IntStream.range(0, terms.size())
                .mapToObj(i -> i == moved ? option : terms.get(i))
                .filter(not(Form.of(Game.ZERO)::equals))
                .toList());
        return new LongOptions(player, others.map(rest -> rest.plus(LongGame.valueOf(whole.apply(Form.of(Game.ZERO))))))
                .of(terms.get(moved)).stream().map(option -> option.inside(whole));
    }

    /** With nothing known beside it, the first member is as good as any. */
    private boolean wins(LongGame option) {
        return others.map(rest -> rest.plus(option).outcome().winsMovingSecond(player))
                .orElse(false);
    }

    private List<Option> number(Surreal number) {
        Signs signs = Signs.of(number);
        Function<Ordinal, LongGame> below =
                height -> LongGame.of(signs.cutAt(height).below().number());
        Optional<List<Ordinal>> few = Budget.attempt(() -> Stream.iterate(
                                signs.next(player.sign(), Ordinal.ZERO),
                                Optional::isPresent,
                                at -> signs.next(player.sign(), at.orElseThrow().then(Ordinal.ONE)))
                        .limit(MOST_LISTED + 1)
                        .map(Optional::orElseThrow)
                        .toList())
                .filter(heights -> heights.size() <= MOST_LISTED);
        if (few.isPresent()) {
            return Lists.transform(
                    few.get(), height -> new Option(-1, below.apply(height).form(), Optional.empty()));
        }
        Function<String, Form> answer = reply -> {
            Surreal chosen = Constants.read(reply);
            Signs.Fork fork = Signs.of(chosen).fork(signs);
            checkArgument(
                    fork.first().isEmpty() && fork.second().first() == player.sign(),
                    "%s can move only to a %s number that lies on the way to this one in the tree of numbers.",
                    player.title(),
                    player == Player.LEFT ? "smaller" : "larger");
            return LongGame.of(chosen).form();
        };
        return EndlessMoves.ofStalk(
                        signs,
                        player,
                        () -> others.map(rest -> Signs.of(EndlessMoves.target(rest, player))),
                        height -> wins(below.apply(height)))
                .map(cut -> {
                    Form option = below.apply(cut.left()).form();
                    return new Option(
                            -1,
                            option,
                            Optional.of(new Family(
                                    cut.family(),
                                    "Move to which number?",
                                    Printer.form(option, Format.UNICODE),
                                    answer)));
                })
                .stream()
                .toList();
    }

    private List<Option> heap(Ordinal size) {
        Function<String, Form> answer =
                reply -> LongGame.nimber(Constants.readBelow(size, reply)).form();
        return EndlessMoves.ofHeap(
                        size, others.map(LongGame::nearHeaps).orElse(List.of()), left -> wins(LongGame.nimber(left)))
                .stream()
                .map(take -> new Option(
                        -1,
                        LongGame.nimber(take.left()).form(),
                        Optional.of(new Family(
                                take.family(),
                                "Move to ∗n for which n?",
                                Format.UNICODE.number(take.left().number()),
                                answer))))
                .toList();
    }

    private Option dots(int index, LongName.Dots dots) {
        Progression own = player == Player.LEFT ? dots.terms() : dots.terms().negate();
        boolean canWin = others.filter(rest -> rest.signed(player).threshold().compareTo(own.top()) < 0)
                .isPresent();
        BigInteger term = canWin ? winningTerm(dots.terms()) : BigInteger.ZERO;
        boolean rises = own.ratio().signum() > 0 && own.difference().signum() >= 0;
        String words = !canWin ? "or any other" : rises ? "or any further on" : "or any as good";
        return new Option(
                index,
                dots.term(term),
                Optional.of(new Family(
                        Optional.of(words),
                        "Which option is it, counting from 1?",
                        term.add(BigInteger.ONE).toString(),
                        reply -> {
                            checkArgument(
                                    reply.strip().matches("0*[1-9][0-9]{0,59}"),
                                    "Give a whole number from 1 up, of at most 60 digits.");
                            return dots.term(new BigInteger(reply.strip()).subtract(BigInteger.ONE));
                        })));
    }

    /** Some term wins. Terms may alternate, so they are tried in pairs: by doubling, and then by halving. */
    private BigInteger winningTerm(Progression terms) {
        Predicate<BigInteger> single = index -> wins(LongGame.of(terms.term(index)));
        Predicate<BigInteger> pair = index -> single.test(index) || single.test(index.add(BigInteger.ONE));
        BigInteger low = BigInteger.ZERO;
        BigInteger high = BigInteger.ZERO;
        while (!pair.test(high)) {
            if (high.bitLength() > MOST_DOUBLINGS) {
                throw new LimitException("the winning option is past the limit of 2^" + MOST_DOUBLINGS + " terms");
            }
            low = high;
            high = high.shiftLeft(1).max(BigInteger.ONE);
        }
        while (high.subtract(low).compareTo(BigInteger.ONE) > 0) {
            BigInteger middle = low.add(high).shiftRight(1);
            if (pair.test(middle)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return single.test(high) ? high : high.add(BigInteger.ONE);
    }
}
