package org.hackenbench.ui.kit;

import java.util.concurrent.atomic.AtomicInteger;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.util.Duration;

/** Runs something a little later, on the FX thread. */
public final class Delay {
    private static final AtomicInteger WAITING = new AtomicInteger();

    private final PauseTransition pause;

    public Delay(int millis) {
        pause = new PauseTransition(Duration.millis(millis));
        pause.statusProperty()
                .addListener((status, was, now) -> WAITING.addAndGet(now == Animation.Status.RUNNING ? 1 : -1));
    }

    /** Whether any delay is running, which tells that the window has not come to rest. */
    public static boolean anyWaiting() {
        return WAITING.get() > 0;
    }

    /** Starts the wait afresh, in place of any earlier one. */
    public void then(Runnable action) {
        pause.setOnFinished(event -> action.run());
        pause.playFromStart();
    }

    /** Starts the wait unless one is running. */
    public void once(Runnable action) {
        if (pause.getStatus() != Animation.Status.RUNNING) {
            then(action);
        }
    }

    public void cancel() {
        pause.stop();
    }
}
