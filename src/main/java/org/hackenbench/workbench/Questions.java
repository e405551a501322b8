package org.hackenbench.workbench;

import java.util.Map;

/** How the model speaks to the user when it needs an answer or must be heard. */
public interface Questions {
    void tell(String title, String message);

    /** Offers some actions, the first as the default, and a way out that does nothing. */
    void choose(String title, String message, String wayOut, Map<String, Runnable> actions);

    /** The same for an action that destroys something, so the way out is the default. */
    void warn(String title, String message, String wayOut, Map<String, Runnable> actions);
}
