package org.hackenbench.notation;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The games and bars between two brackets. More bars in a row bind less tightly. */
final class Content {
    /** A game, or else a run of bars. */
    private record Item(@Nullable Expr game, int bars, int start, int end) {}

    private final Cursor cursor;
    private final List<Item> items = new ArrayList<>();

    Content(Cursor cursor) {
        this.cursor = cursor;
    }

    void game(Expr game, Span place) {
        items.add(new Item(game, 0, place.start(), place.start() + place.length()));
    }

    void bar(int start, int bars) {
        items.add(new Item(null, bars, start, start + bars));
    }

    boolean hasBar() {
        return hasBar(items);
    }

    private static boolean hasBar(List<Item> items) {
        return items.stream().anyMatch(item -> item.bars > 0);
    }

    List<Expr> games() {
        return games(items);
    }

    private static List<Expr> games(List<Item> items) {
        return items.stream().map(item -> requireNonNull(item.game)).toList();
    }

    /** The one game that stands here, which may be a form without braces. */
    Expr single() {
        if (items.isEmpty()) {
            int at = cursor.position();
            throw cursor.span(Math.max(0, at - 1), at).error("a game is missing");
        }
        if (hasBar()) {
            return form(span(items), true);
        }
        if (items.size() > 1) {
            throw span(items).error("a list is no game; for a decimal, write a point and not a comma");
        }
        return games().get(0);
    }

    /** Single games with just double bars between them, which say "is confused with", or else the one game here. */
    List<Expr> confused() {
        boolean chain = items.size() % 2 == 1
                && IntStream.range(0, items.size()).allMatch(i -> items.get(i).bars == (i % 2 == 0 ? 0 : 2));
        return chain ? games(items.stream().filter(item -> item.bars == 0).toList()) : List.of(single());
    }

    /** Without a bar, both players have the same options. */
    Expr form(Span span, boolean bare) {
        return hasBar() ? split(items, span, bare) : new Expr.Braces(span, games(), games(), bare);
    }

    private Expr split(List<Item> part, Span span, boolean bare) {
        int widest = 0;
        for (int i = 1; i < part.size(); i++) {
            widest = part.get(i).bars > part.get(widest).bars ? i : widest;
        }
        for (Item later : part.subList(widest + 1, part.size())) {
            if (later.bars == part.get(widest).bars) {
                throw ambiguous(part, part.get(widest), later);
            }
        }
        hintSets(part, span, bare);
        return new Expr.Braces(span, side(part.subList(0, widest)), side(part.subList(widest + 1, part.size())), bare);
    }

    /** Some authors put each player's options in braces of their own, which here make one game. */
    private void hintSets(List<Item> part, Span span, boolean bare) {
        if (part.size() > 3) {
            return;
        }
        List<Item> sides = part.stream().filter(item -> item.bars == 0).toList();
        boolean oneEach = sides.size() == 1 ? part.size() == 2 : part.size() == 3 && part.get(1).bars > 0;
        Optional<Item> set = sides.stream().filter(Content::isImpartial).findFirst();
        if (oneEach && set.isPresent() && sides.stream().allMatch(this::mayBeSet)) {
            String form = Ascii.truncate(bare ? "{" + span.typed() + "}" : span.typed(), 60, "…");
            cursor.hint(span(List.of(set.get())).brief()
                    + " is read as one game, in which both players have these options. For two sets of options, write !"
                    + form + ".");
        }
    }

    private boolean mayBeSet(Item item) {
        return isImpartial(item)
                || (!(item.game instanceof Expr.Braces)
                        && span(List.of(item)).typed().startsWith("{"));
    }

    /** Whether the item was written in braces with no bar, which gives both sides the very same options. */
    private static boolean isImpartial(Item item) {
        return item.game instanceof Expr.Braces braces
                && !braces.left().isEmpty()
                && braces.left().equals(braces.right());
    }

    private List<Expr> side(List<Item> part) {
        return hasBar(part) ? List.of(split(part, span(part), true)) : games(part);
    }

    private NotationException ambiguous(List<Item> part, Item first, Item second) {
        String oneWay = widened(part, first);
        String otherWay = widened(part, second);
        String readings =
                oneWay.length() > 80 ? "widen one of the bars" : "write {" + oneWay + "} or {" + otherWay + "}";
        return span(part).error("this form has two readings: " + readings, oneWay, otherWay);
    }

    private String widened(List<Item> part, Item bar) {
        return new StringBuilder(span(part).text())
                .insert(bar.start - part.get(0).start, '|')
                .toString();
    }

    private Span span(List<Item> part) {
        return cursor.span(part.get(0).start, part.get(part.size() - 1).end);
    }
}
