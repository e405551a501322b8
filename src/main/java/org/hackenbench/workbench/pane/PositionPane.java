package org.hackenbench.workbench.pane;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.formula.Evaluator;
import org.hackenbench.workbench.picture.Picture;
import org.hackenbench.workbench.picture.Pictures;

/** The table: the parts as they were drawn. */
public final class PositionPane implements PaneProvider {
    public static final String ID = "position";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String title() {
        return "Table";
    }

    @Override
    public Dock dock() {
        return Dock.TABLE;
    }

    @Override
    public List<Picture> pictures(State now, Evaluator evaluator) {
        List<Picture> pictures =
                new ArrayList<>(List.of(Pictures.position("Position", now.parts(), any -> true, now.view())));
        for (int i = 0; now.parts().size() > 1 && i < now.parts().size(); i++) {
            int part = i;
            Picture picture = Pictures.position(
                    "Part " + (i + 1) + ": "
                            + now.analysis().sum().terms().get(i).title(),
                    now.parts(),
                    each -> each == part,
                    now.view());
            pictures.add(now.followed().equals(OptionalInt.of(i)) ? 0 : pictures.size(), picture);
        }
        return pictures;
    }
}
