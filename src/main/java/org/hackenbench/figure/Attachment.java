package org.hackenbench.figure;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import org.jspecify.annotations.Nullable;

/** A user's file inside a lecture. It is immutable, and equal to any other with the same bytes. */
public abstract class Attachment {
    protected final byte[] bytes;
    private final HashCode hash;

    /** The array becomes its own. */
    protected Attachment(byte[] bytes, HashCode hash) {
        this.bytes = bytes;
        this.hash = hash;
    }

    protected static HashCode hashOf(byte[] bytes) {
        return Hashing.sha256().hashBytes(bytes);
    }

    public final byte[] bytes() {
        return bytes.clone();
    }

    public final int byteCount() {
        return bytes.length;
    }

    /** A name for its content, of digits and small letters. */
    public final String id() {
        return hash.toString().substring(0, 16);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Attachment that && hash.equals(that.hash);
    }

    @Override
    public final int hashCode() {
        return hash.hashCode();
    }
}
