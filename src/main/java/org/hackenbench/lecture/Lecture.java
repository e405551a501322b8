package org.hackenbench.lecture;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.lang.Definitions;
import org.hackenbench.pane.View;
import org.hackenbench.text.Wording;
import org.hackenbench.text.markdown.Preamble;
import org.hackenbench.text.markdown.Surroundings;
import org.jspecify.annotations.Nullable;

/** One or more slides in order, and the index of the one that is open. It is immutable. */
public final class Lecture {
    private final List<Key> keys;
    private final List<Slide> slides;
    private final int current;
    private final Preamble preamble;

    /** Stays with a slide however that is changed or moved. It is not saved, and has no part in equality. */
    public static final class Key {
        private Key() {}
    }

    public Lecture(List<Slide> slides, int current) {
        this(Stream.generate(Key::new).limit(slides.size()).toList(), slides, current, Preamble.NONE);
    }

    private Lecture(List<Key> keys, List<Slide> slides, int current, Preamble preamble) {
        this.preamble = preamble;
        this.keys = List.copyOf(keys);
        this.slides = List.copyOf(slides);
        this.current = Math.max(0, Math.min(current, slides.size() - 1));
    }

    public static Lecture of(Slide slide) {
        return new Lecture(List.of(slide), 0);
    }

    public List<Slide> slides() {
        return slides;
    }

    public List<Key> keys() {
        return keys;
    }

    public int current() {
        return current;
    }

    public Slide slide() {
        return slides.get(current);
    }

    public Preamble preamble() {
        return preamble;
    }

    public Lecture with(Preamble next) {
        return new Lecture(keys, slides, current, next);
    }

    /** What the open slide's text takes from the others. */
    public Surroundings surroundings() {
        return new Surroundings(
                preamble,
                Lists.transform(slides, slide -> slide.words().text()),
                current,
                slides.stream().flatMap(Slide::games).collect(toSet()));
    }

    /** The indices of the slides that are shown in the talk. */
    public NavigableSet<Integer> talk() {
        return IntStream.range(0, slides.size())
                .filter(i -> slides.get(i).words().audience().includes(SlideWords.Audience.TALK)
                        && !slides.get(i).isVisit())
                .boxed()
                .collect(toCollection(TreeSet::new));
    }

    /** How far it is to the next or the previous slide of the talk, or 0 if there is none. A visit leads back to its page. */
    public int stride(boolean forwards) {
        if (slide().isVisit() && home().isPresent()) {
            return home().getAsInt() - current;
        }
        return requireNonNullElse(forwards ? talk().higher(current) : talk().lower(current), current) - current;
    }

    /** The index of the page that the open slide's figure has come alive from. */
    public OptionalInt home() {
        Optional<Page> alive = slide().page().filter(Page::isAlive);
        return IntStream.iterate(current - 1, i -> i >= 0 && alive.isPresent(), i -> i - 1)
                .filter(i -> slides.get(i)
                        .page()
                        .filter(page -> page.isHomeOf(alive.orElseThrow()))
                        .isPresent())
                .findFirst();
    }

    /** This lecture with some visits ended. Those that changed nothing go, and if wanted the others become slides. */
    public Lecture endingVisits(Predicate<Key> ended, boolean staying) {
        return slides.stream().noneMatch(Slide::isVisit)
                ? this
                : expanding((key, slide) -> !ended.test(key)
                        ? List.of(slide)
                        : slide.isIdleVisit() ? List.of() : List.of(staying ? slide.staying() : slide));
    }

    /** The key of the open slide. */
    public Key key() {
        return keys.get(current);
    }

    public Lecture at(int index) {
        return new Lecture(keys, slides, index, preamble);
    }

    /** This lecture opened at a slide, if it still has that. */
    public Optional<Lecture> at(Key key) {
        return Optional.of(keys.indexOf(key)).filter(index -> index >= 0).map(this::at);
    }

    public Lecture changing(UnaryOperator<Slide> change) {
        return new Lecture(
                keys,
                spliced(slides, current, 1, List.of(Pictures.borrowing(change.apply(slide()), slides))),
                current,
                preamble);
    }

    /** Adds a slide after the open one, and opens it. */
    public Lecture adding(Slide slide) {
        return adding(List.of(slide));
    }

    /** Adds slides after the open one, and opens the last of them. */
    public Lecture adding(List<Slide> more) {
        return new Lecture(
                spliced(
                        keys,
                        current + 1,
                        0,
                        Stream.generate(Key::new).limit(more.size()).toList()),
                spliced(slides, current + 1, 0, Lists.transform(more, this::sharing)),
                current + more.size(),
                preamble);
    }

    /** Some of the slides, in their order. */
    public List<Slide> slides(Set<Key> some) {
        return keys.stream().filter(some::contains).map(this::slide).toList();
    }

    private Slide slide(Key key) {
        return slides.get(keys.indexOf(key));
    }

    /** Every slide holds the definitions of the whole lecture. */
    private Slide sharing(Slide added) {
        return added.defining(new Definitions(
                slide().definitions().lecture(), added.definitions().slide()));
    }

    /** Removes some slides, and opens the one that takes the place of the first. */
    public Lecture removing(Set<Key> gone) {
        int first = Iterables.indexOf(keys, gone::contains);
        return first < 0
                ? this
                : expanding((key, slide) -> gone.contains(key) ? List.of() : List.of(slide))
                        .at(first);
    }

    /** Moves some slides to stand together in front of the one that has an index now. */
    public Lecture moving(Set<Key> moved, int before) {
        List<Key> others = keys.stream().filter(key -> !moved.contains(key)).toList();
        int place = (int) keys.stream()
                .limit(Math.max(0, before))
                .filter(others::contains)
                .count();
        return ordered(
                spliced(others, place, 0, keys.stream().filter(moved::contains).toList()));
    }

    /** All its slides in another order. */
    Lecture ordered(List<Key> order) {
        return new Lecture(order, Lists.transform(order, this::slide), order.indexOf(key()), preamble);
    }

    /** Each slide replaced by any number. The first of them keeps the key, and the last of the open slide's is open. If none is left, an empty one takes their place. */
    public Lecture expanding(BiFunction<Key, Slide, List<Slide>> change) {
        List<Key> nextKeys = new ArrayList<>();
        List<Slide> next = new ArrayList<>();
        int open = 0;
        for (int i = 0; i < slides.size(); i++) {
            List<Slide> instead = change.apply(keys.get(i), slides.get(i));
            Stream.concat(Stream.of(keys.get(i)), Stream.generate(Key::new))
                    .limit(instead.size())
                    .forEach(nextKeys::add);
            next.addAll(instead);
            open = i == current ? next.size() - 1 : open;
        }
        return next.isEmpty() ? of(sharing(Slide.EMPTY)).with(preamble) : new Lecture(nextKeys, next, open, preamble);
    }

    /** This lecture with each slide hidden and marked as it is in another, and with the same tab open. */
    public Lecture viewedAs(Lecture other) {
        return expanding((key, slide) -> List.of(other.at(key)
                .map(there -> there.slide().view())
                .map(seen -> slide.viewed(own -> own.revealedAs(seen).withTab(seen.tab())))
                .orElse(slide)));
    }

    /** An empty slide with the wording that all slides share. It is hidden if there are several, and all are. */
    public Slide newSlide() {
        boolean hidden = slides.size() > 1
                && slides.stream().allMatch(slide -> slide.view().reveal() == Reveal.NOTHING);
        Wording shared = slides.stream()
                .map(slide -> slide.words().wording())
                .reduce(Wording::sharedWith)
                .orElseThrow();
        return Slide.EMPTY.worded(words -> words.with(shared)).viewed(view -> hidden ? view.hidden() : view);
    }

    /** Whether the two differ in more than where one happens to be looking. */
    public boolean differsFrom(Lecture other) {
        return !preamble.equals(other.preamble) || !settled().equals(other.settled());
    }

    private List<Slide> settled() {
        return slides.stream()
                .map(slide -> slide.viewed(view -> view.withPart(View.WHOLE).withTab("")))
                .toList();
    }

    private static <T> List<T> spliced(List<T> list, int at, int removed, List<T> instead) {
        return ImmutableList.<T>builder()
                .addAll(list.subList(0, at))
                .addAll(instead)
                .addAll(list.subList(at + removed, list.size()))
                .build();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Lecture that
                && current == that.current
                && slides.equals(that.slides)
                && preamble.equals(that.preamble);
    }

    @Override
    public int hashCode() {
        return Objects.hash(slides, current, preamble);
    }

    @Override
    public String toString() {
        return slides + " at " + current;
    }
}
