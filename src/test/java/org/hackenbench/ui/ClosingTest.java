package org.hackenbench.ui;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import org.hackenbench.workbench.Workbench;
import org.junit.jupiter.api.Test;

/** Nothing outside a window holds on to it once it is closed. */
class ClosingTest extends WindowFixture {
    @Test
    void aClosedWindowIsCollected() throws TimeoutException, IOException {
        type("Nim(3) + ^");
        keys(KeyCode.F5);
        keys(KeyCode.X);
        node("#clock");
        WeakReference<Workbench> closed = new WeakReference<>(context.bench());
        close();
        // JavaFX remembers the last window to have had the mouse and the keys, so another takes its place.
        open();
        click("#formula");
        keys(KeyCode.ENTER);
        until(() -> {
            System.gc();
            return closed.refersTo(null);
        });
    }
}
