package org.hackenbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;

/** The streams of one run, in UTF-8 whatever the locale. */
public record Console(InputStream in, PrintWriter out, PrintWriter err) {
    static final int OK = 0;
    static final int REFUSED = 1;
    static final int USAGE = 2;

    public static Console of(InputStream in, OutputStream out, OutputStream err) {
        return new Console(in, new PrintWriter(out, true, UTF_8), new PrintWriter(err, true, UTF_8));
    }

    int refuse(String cause) {
        err.println("error: " + cause);
        return REFUSED;
    }
}
