package org.hackenbench.export;

import java.util.stream.IntStream;

/** Weighs what an editor would mark in the way that a chapter falls on its pages. A fault that is worth marking weighs about 1. */
record PageFaults(Galley galley) {
    /** The share of a page that may stay blank. */
    private static final double BLANK = 0.12;

    /** The share that a last page should have. */
    private static final double ENDING = 0.36;

    /** A part of a section that has less of a page than this is stranded there. */
    private static final double SCRAP = 0.16;

    double weight() {
        return weightUpTo(galley.pages());
    }

    /** The faults after a page count for less, since they may yet be mended. */
    double weightUpTo(int page) {
        return IntStream.range(0, galley.pages() - 1)
                .mapToDouble(each -> (each <= page ? 1 : 0.3) * at(each))
                .sum();
    }

    /** Those of the break after a page. The last break answers for the last page too. */
    double at(int page) {
        return gap(page) + parting(page) + (page == galley.pages() - 2 ? ending(page + 1) : 0);
    }

    /** Room for answers takes up most of what is left. */
    private double gap(int page) {
        double blank = galley.free(page) / galley.height(page)
                - BLANK
                - 0.15 * galley.on(page, "space").size();
        return blank <= 0 ? 0 : 30 * blank * blank;
    }

    /** For a section that goes on overleaf: with little on either side, or parted between its words and their figure or argument. */
    private double parting(int page) {
        double height = galley.height(page);
        double tail = galley.on(page + 1, "heading").stream()
                .mapToDouble(heading -> galley.start(page + 1, heading))
                .findFirst()
                .orElse(galley.used(page + 1));
        if (tail < 0.04 * height) {
            return 0;
        }
        double head = galley.used(page)
                - galley.on(page, "heading").stream()
                        .mapToDouble(heading -> galley.start(page, heading))
                        .max()
                        .orElse(0);
        boolean figure = galley.on(page + 1, "pictures").stream()
                .limit(1)
                .anyMatch(row ->
                        galley.start(page + 1, row) < 0.025 * height && (galley.isWide(row) || splits(page, "aside")));
        boolean argument = galley.on(page + 1, "argument").stream()
                .anyMatch(title -> galley.start(page + 1, title) < 0.025 * height);
        return 0.1
                + (tail < SCRAP * height ? 0.5 : 0)
                + (head < SCRAP * height ? 0.4 : 0)
                + (figure ? 0.6 : 0)
                + (argument ? 0.3 : 0)
                + (splits(page, "aside") || splits(page, "table") ? 0.8 : 0);
    }

    private boolean splits(int page, String style) {
        return galley.on(page + 1, style).stream().anyMatch(box -> galley.start(page + 1, box) < -1);
    }

    private double ending(int last) {
        boolean sheet = !galley.on(last, "space").isEmpty();
        return 9 * Math.max(0, ENDING - galley.used(last) / galley.height(last) - (sheet ? 0.15 : 0))
                + (hasLoneQuestion(last) ? 0.7 : 0);
    }

    boolean hasLoneQuestion(int page) {
        return galley.on(page, "question").size() == 1 && hasOnlyQuestions(page);
    }

    boolean hasOnlyQuestions(int page) {
        return galley.on(page, "section").isEmpty()
                && galley.on(page, "exercise").size()
                        == galley.on(page, "question").size();
    }
}
