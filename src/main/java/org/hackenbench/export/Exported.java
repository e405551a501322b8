package org.hackenbench.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableSet;
import com.google.common.io.ByteSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.Set;

/**
 * The content of a file.
 *
 * @param leftOut the characters that the format could not set
 */
public record Exported(ByteSource content, Set<String> leftOut) {
    static Exported of(byte[] bytes) {
        return new Exported(ByteSource.wrap(bytes), Set.of());
    }

    static Exported of(String text, Set<String> leftOut) {
        return new Exported(ByteSource.wrap(text.getBytes(UTF_8)), ImmutableSet.copyOf(leftOut));
    }

    public byte[] bytes() {
        try {
            return content.read();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String text() {
        return new String(bytes(), UTF_8);
    }

    public Optional<String> warning() {
        return leftOut.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "pdfLaTeX cannot set these characters, so they were left out: " + String.join(" ", leftOut));
    }
}
