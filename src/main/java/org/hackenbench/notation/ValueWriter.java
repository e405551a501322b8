package org.hackenbench.notation;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hackenbench.compute.Budget;
import org.hackenbench.value.BracesForm;
import org.hackenbench.value.CallForm;
import org.hackenbench.value.CompoundForm;
import org.hackenbench.value.DefinedForm;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongName;
import org.hackenbench.value.MultipleForm;
import org.hackenbench.value.Player;
import org.hackenbench.value.SidedForm;
import org.hackenbench.value.SumForm;
import org.hackenbench.value.VariantForm;
import org.hackenbench.value.loopy.LoopyNames;
import org.hackenbench.value.surreal.NormalForm;
import org.hackenbench.value.surreal.Surreal;

/** One attempt to write a value within a length and a depth. */
final class ValueWriter {
    private static final int MOST_BARS = 3;
    private static final Pattern TEX_MARKUP = Pattern.compile("\\\\[a-zA-Z]++|\\\\[{}]|[{}^_ ]");
    private static final Pattern LONG_DIGITS = Pattern.compile("([0-9]{6})[0-9]{6,}([0-9]{4})");

    private final Format format;
    private final boolean folding;
    private final StringBuilder out = new StringBuilder();
    private final Map<Form, String> openLabels = new HashMap<>();
    private final Set<Form> usedLabels = new HashSet<>();
    private int room;
    private int depthLeft;

    private static final class Overflow extends RuntimeException {
        private static final long serialVersionUID = 1;

        Overflow() {
            super(null, null, false, false);
        }
    }

    private ValueWriter(Format format, int room, int depth, boolean folding) {
        this.format = format;
        this.room = room;
        this.depthLeft = depth;
        this.folding = folding;
    }

    /** When folding, room is counted in visible symbols, and long numbers may lose their middle digits. */
    static Optional<String> attempt(Format format, int room, int depth, boolean folding, Consumer<ValueWriter> write) {
        ValueWriter writer = new ValueWriter(format, room, depth, folding);
        try {
            write.accept(writer);
            return Optional.of(writer.out.toString());
        } catch (Overflow e) {
            return Optional.empty();
        }
    }

    static String dots(Format format) {
        return format.spell("...", "…", "{\\ldots}");
    }

    /** A whole value. Only here is a switch written about its mean, as in 3 ± 1. */
    void value(Game game) {
        if (format != Format.BRACES && Name.of(game, format) == null && isPair(game)) {
            Game left = game.options(Player.LEFT).get(0);
            Game right = game.options(Player.RIGHT).get(0);
            Dyadic high = left.stop(Player.LEFT);
            Dyadic low = right.stop(Player.LEFT);
            Dyadic half = high.minus(low).half();
            if (left.isNumberUpStar()
                    && left.equals(right.plus(high.minus(low)))
                    && half.exponent() <= Math.max(high.exponent(), low.exponent())) {
                Game middle = right.plus(half);
                if (middle.plus(Game.of(List.of(Game.of(half)), List.of(Game.of(half.negate()))))
                        .equals(game)) {
                    game(middle);
                    append(format.spell("+-", " ± ", " \\pm ") + format.number(half));
                    return;
                }
            }
        }
        game(game);
    }

    private static boolean isPair(Game game) {
        return game.isHot()
                && game.options(Player.LEFT).size() == 1
                && game.options(Player.RIGHT).size() == 1;
    }

    /** A value as it is written inside another. */
    void game(Game game) {
        Budget.poll();
        Name name = Name.of(game, format);
        if (name instanceof Name.Plain plain) {
            append(plain.text());
        } else if (depthLeft == 0) {
            append(dots(format));
        } else if (name instanceof Name.Tiny tiny) {
            boolean bare = format != Format.UNICODE || tiny.subscript().isNumber();
            append(format.leading(tiny.number()) + format.tiny(tiny.owner()) + (bare ? "" : "("));
            list(List.of(tiny.subscript()), this::game);
            append(format.spell(")", bare ? "" : ")", "}"));
        } else if (name instanceof Name.Symmetric pair) {
            Game first = pair.options().get(0);
            boolean bare = pair.options().size() == 1
                    && (first.isNumber()
                            || (format == Format.LATEX && depthLeft > 1 && Name.of(first, format) == null));
            append(format.spell("+-", "±", "{\\pm}") + (bare ? "" : "("));
            list(pair.options(), this::game);
            append(bare ? "" : ")");
        } else {
            options(game);
        }
    }

    void options(Game game) {
        if (format == Format.BRACES && game.isNumberUpStar() && game.ups().abs().compareTo(BigInteger.TWO) > 0) {
            manyUps(game);
            return;
        }
        append(format.open());
        sides(game, bars(game, MOST_BARS));
        append(format.close());
    }

    /** k·↑ nests k deep, which is written without recursion. */
    private void manyUps(Game game) {
        if (game.ups().abs().compareTo(BigInteger.valueOf(room)) > 0) {
            throw new Overflow();
        }
        int levels = game.ups().abs().intValue() - 2;
        boolean up = game.ups().signum() > 0;
        String number = format.number(game.number());
        for (int i = 0; i < levels; i++) {
            append(up ? "{" + number + "|" : "{");
        }
        game(Game.of(
                game.number(),
                BigInteger.valueOf(up ? 2 : -2),
                levels % 2 == 0 ? game.star() : game.star().flipBit(0)));
        for (int i = 0; i < levels; i++) {
            append(up ? "}" : "|" + number + "}");
        }
    }

    private void sides(Game game, int bars) {
        side(game.options(Player.LEFT), bars);
        append(format.bars(bars));
        side(game.options(Player.RIGHT), bars);
    }

    private void side(List<Game> options, int bars) {
        int inner = innerBars(options, bars - 1);
        if (inner > 0 && depthLeft > 1) {
            depthLeft--;
            sides(options.get(0), inner);
            depthLeft++;
        } else {
            list(options, this::game);
        }
    }

    /** The bars that the game needs when its lone unnamed options drop their braces, up to a most. */
    private int bars(Game game, int most) {
        return 1
                + Math.max(
                        innerBars(game.options(Player.LEFT), most - 1),
                        innerBars(game.options(Player.RIGHT), most - 1));
    }

    private int innerBars(List<Game> options, int most) {
        if (most == 0 || format == Format.BRACES || options.size() != 1 || Name.of(options.get(0), format) != null) {
            return 0;
        }
        return bars(options.get(0), most);
    }

    void form(Form form) {
        if (form instanceof Form.Canonical named) {
            game(named.value());
        } else if (form instanceof LongName name) {
            longName(name);
        } else if (LoopyNames.printed(form).isPresent()) {
            append(format.loopy(LoopyNames.printed(form).get()));
        } else if (depthLeft == 0) {
            append(dots(format));
        } else if (form instanceof Form.Ruled position) {
            position(position.text());
        } else if (form instanceof DefinedForm defined) {
            name(defined);
        } else if (form instanceof VariantForm variant) {
            call(variant.kind().function(), variant.parts());
        } else if (form instanceof SidedForm sided) {
            term(sided.side(Player.LEFT));
            append(format.spell(" & ", " & ", "\\;\\&\\;"));
            term(sided.side(Player.RIGHT));
        } else if (form instanceof CallForm call) {
            call((call.isNegated() ? "-" : "") + call.function().name(), call.parts());
        } else if (form instanceof CompoundForm compound) {
            call(compound.kind().function(), compound.parts());
        } else if (form instanceof MultipleForm multiple) {
            call(multiple.count() + "·", multiple.parts());

        } else if (form instanceof SumForm sum) {
            for (int i = 0; i < sum.terms().size(); i++) {
                int start = out.length();
                term(sum.terms().get(i));
                if (i > 0) {
                    String term = out.substring(start);
                    boolean aboutNumber = sum.terms().get(i - 1) instanceof LongName.Numeral
                            && term.startsWith(format.spell("+-", "±", "{\\pm}"));
                    String joined = aboutNumber
                            ? format.spell(
                                    term, " ± " + term.substring(1), " \\pm " + term.substring(term.indexOf('}') + 1))
                            : Terms.following(term, format);
                    out.setLength(start);
                    out.append(joined);
                    spend(joined.length() - term.length());
                }
            }
        } else {
            append(format.open());
            list(((BracesForm) form).asWritten(Player.LEFT), this::form);
            append(format.bars(1));
            list(((BracesForm) form).asWritten(Player.RIGHT), this::form);
            append(format.close());
        }
    }

    private void term(Form form) {
        append(form instanceof SidedForm ? "(" : "");
        form(form);
        append(form instanceof SidedForm ? ")" : "");
    }

    /** A name that is too long keeps its first term. */
    private void longName(LongName name) {
        if (name instanceof LongName.Dots dots) {
            for (int i = 0; i < dots.written(); i++) {
                form(dots.term(BigInteger.valueOf(i)));
                append(format.comma());
            }
            append(dots(format));
        } else if (name instanceof LongName.Heap heap) {
            append(format.star(BigInteger.ONE)
                    + (depthLeft > 1 ? new SurrealText(format).size(heap.size()) : dots(format)));
        } else {
            Surreal number = ((LongName.Numeral) name).value();
            Surreal first = Surreal.of(NormalForm.of(
                    number.leading().coefficient(), number.leading().exponent()));
            append(
                    depthLeft > 1 || first.equals(number)
                            ? format.number(number)
                            : format.number(first) + " + " + dots(format));
        }
    }

    /** A label stands before its braces where it is first met, if it is needed inside them. */
    private void name(DefinedForm defined) {
        String name = openLabels.getOrDefault(defined, defined.head());
        if (!defined.isLabel() || openLabels.containsKey(defined)) {
            usedLabels.add(defined);
            append(format.name(name));
            return;
        }
        String label = openLabels.containsValue(name) ? name + "x" + openLabels.size() : name;
        int start = out.length();
        openLabels.put(defined, label);
        form(defined.body());
        openLabels.remove(defined);
        if (usedLabels.remove(defined)) {
            spend(label.length());
            out.insert(start, format.name(label));
        }
    }

    /** A long position is folded to the name of its ruleset. */
    private void position(String text) {
        boolean folded = folding && (depthLeft == 1 || text.length() > room);
        append(
                folded
                        ? format.verbatim(text.substring(0, text.indexOf('(') + 1)) + dots(format) + ")"
                        : format.verbatim(text));
    }

    private void call(String head, List<Form> arguments) {
        append(format.verbatim(head));
        if (!arguments.isEmpty()) {
            append("(");
            list(arguments, this::form);
            append(")");
        }
    }

    private <T> void list(List<T> items, Consumer<T> write) {
        depthLeft--;
        boolean elide = folding && depthLeft == 0 && items.size() > 3;
        for (int i = 0; i < items.size(); i++) {
            append(i == 0 ? "" : format.comma());
            if (elide && i == 2) {
                append(dots(format) + format.comma());
                i = items.size() - 1;
            }
            write.accept(items.get(i));
        }
        depthLeft++;
    }

    private void append(String piece) {
        String text = folding && piece.length() > room
                ? LONG_DIGITS.matcher(piece).replaceAll("$1" + Matcher.quoteReplacement(dots(format)) + "$2")
                : piece;
        spend(folding && format == Format.LATEX ? visible(text) : text.length());
        out.append(text);
    }

    private void spend(int symbols) {
        room -= symbols;
        if (room < 0) {
            throw new Overflow();
        }
    }

    private static int visible(String tex) {
        return TEX_MARKUP
                .matcher(tex)
                .replaceAll(markup -> markup.group().length() > 1 ? "x" : "")
                .length();
    }
}
