package org.hackenbench.export;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.primitives.Doubles;
import com.openhtmltopdf.pdfboxout.PdfBoxRenderer;
import com.openhtmltopdf.render.Box;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/**
 * Makes each chapter fill its pages, as a compositor would. Where a page ends badly, some remedies are tried and the best is
 * kept. If faults remain, the whole is set tighter or looser. The room that is left goes to the answers.
 */
final class Copyfitter {
    /** The settings of the whole, as scales of the figures. The lines follow by less. */
    private static final ImmutableList<Double> SCALES = ImmutableList.of(1.0, 0.92, 1.1, 0.86, 1.18);

    /** Faults that weigh less are not worth mending. */
    private static final double SLIGHT = 0.35;

    private static final double SMALLEST = 0.78;

    /** In points. */
    private static final double SAFETY = 22;

    private static final double MOST_ROOM = 190;

    /** Each try lays out the whole chapter, so a very long one is left as it is after so many pages of tries. */
    private static final int MOST_WORK = 500;

    private final Element chapter;
    private final Supplier<Galley> layout;
    private Galley galley;
    private int work;

    private Copyfitter(Element chapter, Supplier<Galley> layout) {
        this.chapter = chapter;
        this.layout = layout;
        galley = layout.get();
    }

    /** Changes sizes in the source. A chapter starts a page, so each is laid out without the others. */
    static void fit(Document source, Function<Document, PdfBoxRenderer> library) {
        List<Element> parts = styled(source.getDocumentElement(), "pages");
        for (Element chapter : parts) {
            if (Galley.is(chapter, "fitted")) {
                markEnd(chapter);
                parts.forEach(other -> other.setAttribute("style", other.equals(chapter) ? "" : "display:none"));
                new Copyfitter(chapter, () -> new Galley(library.apply(source))).fit();
            }
        }
        parts.forEach(part -> part.removeAttribute("style"));
    }

    /** A margin under the last line would otherwise get a page of its own. */
    private static void markEnd(Element element) {
        element.setAttribute("class", (element.getAttribute("class") + " last").strip());
        Node child = element.getLastChild();
        while (child != null && !(child instanceof Element)) {
            child = child.getPreviousSibling();
        }
        if (child instanceof Element last) {
            markEnd(last);
        }
    }

    private static List<Element> styled(Element root, String style) {
        NodeList all = root.getElementsByTagName("*");
        return IntStream.range(0, all.getLength())
                .mapToObj(i -> (Element) all.item(i))
                .filter(each -> Galley.is(each, style))
                .toList();
    }

    private void fit() {
        Setting plain = setting();
        Setting best = plain;
        double least = Double.MAX_VALUE;
        for (double scale : SCALES) {
            if (least > 2 * SLIGHT && work <= MOST_WORK) {
                restore(plain);
                if (scale != 1) {
                    for (Element body : styled(chapter, "body")) {
                        rescale(body, scale);
                        restyle(body, "font-size", scale < 0.9 ? "10.5pt" : "11pt");
                    }
                    layOut();
                }
                for (int page = 0; page < galley.pages() - 1; page++) {
                    mend(page);
                }
                double weight = new PageFaults(galley).weight() + 2 * Math.abs(scale - 1);
                if (weight < least) {
                    least = weight;
                    best = setting();
                }
            }
        }
        restore(best);
        balanceEnding();
        IntStream.range(0, galley.pages()).forEach(this::widenRooms);
        IntStream.range(0, galley.pages()).forEach(this::spread);
    }

    /** A change, and what it weighs as a fault itself. */
    private record Remedy(double price, Runnable change) {}

    /** Tries each remedy for the foot of a page until one mends it, and keeps the best. */
    private void mend(int page) {
        Setting before = setting();
        Setting best = before;
        double least = new PageFaults(galley).weightUpTo(page);
        for (Remedy remedy : remedies(page)) {
            if (work <= MOST_WORK && page < best.galley.pages() - 1 && new PageFaults(best.galley).at(page) > SLIGHT) {
                restore(before);
                remedy.change.run();
                layOut();
                double weight = new PageFaults(galley).weightUpTo(page) + remedy.price;
                if (weight < least) {
                    least = weight;
                    best = setting();
                }
            }
        }
        restore(best);
    }

    /** The page takes more by being set tighter, or by parting what would stay together, or else its last section goes overleaf. */
    private List<Remedy> remedies(int page) {
        List<Element> sections = galley.sectionsUpToBreak(page);
        if (sections.isEmpty()) {
            return List.of();
        }
        Element last = sections.get(sections.size() - 1);
        Runnable loosen = () -> last.setAttribute("class", last.getAttribute("class") + " loose");
        DoubleConsumer tighten = scale -> sections.forEach(section -> rescale(section, scale));
        List<Remedy> all = Lists.newArrayList(
                new Remedy(0.05, () -> tighten.accept(0.92)), new Remedy(0.2, () -> tighten.accept(0.8)));
        Lists.reverse(sections).stream()
                .filter(section -> galley.on(page, "heading").stream()
                        .anyMatch(heading ->
                                isIn(section, heading) && galley.start(page, heading) > galley.height(page) / 2))
                .findFirst()
                .ifPresent(section -> all.add(0, new Remedy(0, () -> restyle(section, "page-break-before", "always"))));
        if (styled(last, "space").isEmpty()) {
            all.add(new Remedy(0.1, loosen));
        }
        return all;
    }

    private static boolean isIn(Element section, Box box) {
        return (section.compareDocumentPosition(box.getElement()) & Node.DOCUMENT_POSITION_CONTAINED_BY) != 0;
    }

    /** The style and the classes of all that may be changed, with the pages that they give. */
    private record Setting(Map<Element, List<String>> looks, Galley galley) {}

    private Setting setting() {
        List<Element> changed = Stream.of("picture", "space", "body", "section", "exercise", "part")
                .flatMap(style -> styled(chapter, style).stream())
                .toList();
        return new Setting(
                Maps.toMap(changed, each -> List.of(each.getAttribute("style"), each.getAttribute("class"))), galley);
    }

    private void restore(Setting setting) {
        setting.looks.forEach((element, look) -> {
            element.setAttribute("style", look.get(0));
            element.setAttribute("class", look.get(1));
        });
        galley = setting.galley;
    }

    private void layOut() {
        work += galley.pages();
        galley = layout.get();
    }

    /** On a sheet it is the room for the answers that gives way, since its figures are to be worked in. */
    private void rescale(Element part, double scale) {
        if (styled(chapter, "space").isEmpty()) {
            resizePictures(part, scale);
        }
        styled(part, "space").forEach(room -> resize(room, "height", own -> own * scale * scale));

        restyle(part, "line-height", Templates.fill("%s", 0.85 + 0.45 * scale));
    }

    /** Sends questions on to a last page of questions: one to keep another company, and on a sheet as many as share out the room. */
    private void balanceEnding() {
        int last = galley.pages() - 1;
        PageFaults faults = new PageFaults(galley);
        if (last == 0 || !faults.hasOnlyQuestions(last)) {
            return;
        }
        List<Box> before = Lists.reverse(galley.on(last - 1, "question"));
        double surplus = galley.on(last - 1, "space").isEmpty() ? 0 : galley.used(last - 1) - galley.used(last);
        int more = before.size() - galley.on(last, "question").size();
        int moved = 0;
        while (moved < before.size() - 1
                && ((galley.height(before.get(moved)) < surplus && 2 * moved < more)
                        || (moved == 0 && faults.hasLoneQuestion(last)))) {
            surplus -= 2 * galley.height(before.get(moved++));
        }
        if (moved > 0) {
            Setting unbalanced = setting();
            // The break that began the last page gives way to the new one.
            galley.on(last, "question")
                    .forEach(question -> restyle(question.getElement(), "page-break-before", "auto"));
            restyle(before.get(moved - 1).getElement(), "page-break-before", "always");
            layOut();
            if (galley.pages() > last + 1) {
                restore(unbalanced);
            }
        }
    }

    /** What white is left at the foot of a page is shared out above its headings. */
    private void spread(int page) {
        List<Box> headings = galley.on(page, "heading").stream()
                .filter(heading -> galley.reach(page, heading) > 3 * SAFETY && !followsAHeading(page, heading))
                .toList();
        double more = Math.min(SAFETY, (galley.free(page) - 3 * SAFETY) / Math.max(1, headings.size()));
        if (more > 0 && page < galley.pages() - 1 && galley.on(page, "space").isEmpty()) {
            headings.forEach(
                    heading -> heading.getElement().setAttribute("style", Templates.fill("padding-top:%spt", more)));
        }
    }

    private boolean followsAHeading(int page, Box heading) {
        return galley.on(page, "heading").stream()
                .mapToDouble(other -> galley.reach(page, heading) - galley.reach(page, other))
                .anyMatch(gap -> gap > 0 && gap < 2 * SAFETY);
    }

    /** None is made larger than it was drawn, or smaller than the smallest. A small one would save too little. */
    private static void resizePictures(Element outer, double scale) {
        styled(outer, "picture").stream()
                .filter(picture -> !Galley.is(picture, "small"))
                .forEach(picture -> resize(
                        picture,
                        "width",
                        own -> Doubles.constrainToRange(length(picture) * scale, SMALLEST * own, own)));
    }

    private void widenRooms(int page) {
        List<Box> rooms = galley.on(page, "space");
        double more = Math.min(MOST_ROOM, (galley.free(page) - SAFETY) / Math.max(1, rooms.size()));
        if (more > 0) {
            rooms.forEach(room -> resize(room.getElement(), "height", own -> length(room.getElement()) + more));
        }
    }

    /** Gives an element a new length, worked out from the one that it was written with. */
    private static void resize(Element element, String side, DoubleUnaryOperator change) {
        double points = change.applyAsDouble(Double.parseDouble(element.getAttribute("data-" + side)));
        element.setAttribute("style", Templates.fill("%s:%spt", side, points));
    }

    private static double length(Element element) {
        return Double.parseDouble(element.getAttribute("style").replaceAll("[^0-9.]", ""));
    }

    private static void restyle(Element element, String property, String value) {
        element.setAttribute(
                "style",
                element.getAttribute("style").replaceAll(property + ":[^;]*;", "") + property + ":" + value + ";");
    }
}
