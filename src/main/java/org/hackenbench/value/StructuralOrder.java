package org.hackenbench.value;

import java.util.Comparator;
import java.util.List;

/** A total order on games by their structure alone, so that options print the same way in every run. */
final class StructuralOrder implements Comparator<Game> {
    static final StructuralOrder INSTANCE = new StructuralOrder();

    private StructuralOrder() {}

    @Override
    public int compare(Game first, Game second) {
        int order = Integer.compare(first.shape.depth(), second.shape.depth());
        if (order == 0) {
            order = first.offset.compareTo(second.offset);
        }
        if (order != 0 || first.shape.is(second.shape)) {
            return order;
        }
        if (first.shape instanceof UpStar a && second.shape instanceof UpStar b) {
            order = a.ups.abs().compareTo(b.ups.abs());
            order = order != 0 ? order : b.ups.compareTo(a.ups);
            return order != 0 ? order : a.star.compareTo(b.star);
        }
        order = compare(first.shape.options(Player.LEFT), second.shape.options(Player.LEFT));
        return order != 0 ? order : compare(first.shape.options(Player.RIGHT), second.shape.options(Player.RIGHT));
    }

    private int compare(List<Game> first, List<Game> second) {
        int order = Integer.compare(first.size(), second.size());
        for (int i = 0; order == 0 && i < first.size(); i++) {
            order = compare(first.get(i), second.get(i));
        }
        return order;
    }
}
