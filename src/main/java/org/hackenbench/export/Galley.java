package org.hackenbench.export;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.graph.Traverser;
import com.openhtmltopdf.pdfboxout.PdfBoxRenderer;
import com.openhtmltopdf.render.BlockBox;
import com.openhtmltopdf.render.Box;
import com.openhtmltopdf.render.InlineLayoutBox;
import com.openhtmltopdf.render.LineBox;
import com.openhtmltopdf.render.PageBox;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Where the library has put the elements of a document. Lengths are in points, down a strip of all its pages. */
final class Galley {
    private final double dots;
    private final List<PageBox> pages;
    private final List<Box> boxes;

    Galley(PdfBoxRenderer laidOut) {
        dots = laidOut.getDotsPerPoint();
        pages = laidOut.getRootBox().getLayer().getPages();
        boxes = ImmutableList.copyOf(Traverser.<Box>forTree(Galley::inside).depthFirstPreOrder(laidOut.getRootBox()));
    }

    private static Iterable<Box> inside(Box box) {
        return box instanceof InlineLayoutBox line
                ? Iterables.filter(line.getInlineChildren(), Box.class)
                : box.getChildren();
    }

    static boolean is(@Nullable Node node, String style) {
        return node instanceof Element element
                && Splitter.on(' ').splitToList(element.getAttribute("class")).contains(style);
    }

    int pages() {
        return pages.size();
    }

    double height(int page) {
        return (pages.get(page).getBottom() - pages.get(page).getTop()) / dots;
    }

    /** How far down a page its last line or its last room for an answer reaches. */
    double used(int page) {
        return boxes.stream()
                .filter(box -> isOn(page, box) && (box instanceof LineBox || is(box.getElement(), "space")))
                .mapToDouble(box -> reach(page, box))
                .max()
                .orElse(0);
    }

    double free(int page) {
        return height(page) - used(page);
    }

    double reach(int page, Box box) {
        return (box.getAbsY() + box.getHeight() - pages.get(page).getTop()) / dots;
    }

    double start(int page, Box box) {
        return reach(page, box) - height(box);
    }

    /** Whether a box has the width of the text, and is not in a column beside it. */
    boolean isWide(Box box) {
        return 2 * box.getWidth() > boxes.get(0).getWidth();
    }

    double height(Box box) {
        return box.getHeight() / dots;
    }

    /** The boxes of a style that end on a page, from the top. */
    List<Box> on(int page, String style) {
        return boxes.stream()
                .filter(box ->
                        isOn(page, box) && box instanceof BlockBox && !box.isAnonymous() && is(box.getElement(), style))
                .toList();
    }

    /** The sections that have something on a page, and the one with which the next page begins. */
    List<Element> sectionsUpToBreak(int page) {
        List<Box> sections = boxes.stream()
                .filter(box -> box instanceof BlockBox
                        && !box.isAnonymous()
                        && (is(box.getElement(), "section") || is(box.getElement(), "exercise"))
                        && reach(page, box) > 0)
                .toList();
        int overleaf = Iterables.indexOf(sections, box -> reach(page, box) > height(page));
        return sections.subList(0, overleaf + 1).stream().map(Box::getElement).toList();
    }

    private boolean isOn(int page, Box box) {
        int foot = box.getAbsY() + box.getHeight();
        return foot > pages.get(page).getTop() && foot <= pages.get(page).getBottom();
    }
}
