package org.hackenbench.compute;

/** Work stopped before its answer: it was cancelled, or it needs more time or memory than it may have. */
public final class LimitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public LimitException(String cause) {
        super(cause, null, false, false);
    }
}
