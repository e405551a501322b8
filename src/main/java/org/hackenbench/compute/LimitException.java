package org.hackenbench.compute;

/** Work stopped before its answer: it was cancelled, or it needs more time or memory than it may have. */
public class LimitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;
    private final String findings;

    public LimitException(String reason) {
        this(reason, "");
    }

    LimitException(String reason, String findings) {
        super(findings.isEmpty() ? reason : reason + "; so far, " + findings, null, false, false);
        this.reason = reason;
        this.findings = findings;
    }

    public String reason() {
        return reason;
    }

    /** What was known for certain by then, or nothing. It is part of the answer. */
    public String findings() {
        return findings;
    }
}
