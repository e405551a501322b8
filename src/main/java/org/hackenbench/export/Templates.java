package org.hackenbench.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The fixed beginnings of documents, which are kept beside the classes. */
final class Templates {
    private Templates() {}

    static String read(String name) {
        try {
            return Resources.toString(Resources.getResource(Templates.class, name), UTF_8)
                    .replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
