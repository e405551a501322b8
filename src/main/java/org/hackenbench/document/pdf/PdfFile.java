package org.hackenbench.document.pdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.hash.HashCode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.LimitException;
import org.hackenbench.figure.Attachment;

/** A PDF that is known to be whole. */
public final class PdfFile extends Attachment {
    public static final int MOST_BYTES = 32 << 20;
    public static final int MOST_PAGES = 1000;
    static final String DAMAGED = "the PDF is damaged or incomplete";
    private static final String ENCRYPTED = "the PDF is encrypted; save a copy without a password or restrictions";
    /** The marks of a PDF's start and end stand within so many bytes of those. */
    private static final int MARGIN = 1024;

    /** The library would print a line for each small flaw. A logger keeps its level only while it is held. */
    private static final List<Logger> QUIET =
            List.of(Logger.getLogger("org.apache.pdfbox"), Logger.getLogger("org.apache.fontbox"));

    /** Those in use, so that reading a saved lecture back parses nothing. */
    private static final Cache<HashCode, PdfFile> KNOWN =
            CacheBuilder.newBuilder().weakValues().build();

    /** It lies in memory, and so needs no closing. */
    private final PDDocument document;

    private final List<Sheet> sheets;
    private final Map<Integer, PageWords> words = new HashMap<>();

    static {
        QUIET.forEach(logger -> logger.setLevel(Level.OFF));
    }

    /** Work on the open document. */
    interface Reading<T> {
        T from(PDDocument document) throws IOException;
    }

    private PdfFile(byte[] bytes, HashCode hash) throws IOException {
        super(bytes, hash);
        document = Loader.loadPDF(bytes);
        if (document.isEncrypted()) {
            throw new LimitException(ENCRYPTED);
        }
        sheets = SheetReader.read(document);
    }

    /** Whether the bytes start as a PDF does. */
    public static boolean isPdf(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, MARGIN), ISO_8859_1);
        return start.contains("%PDF-")
                && !start.substring(0, start.indexOf("%PDF-")).contains("{");
    }

    /** Throws a {@link LimitException} with the cause. */
    public static PdfFile read(byte[] bytes) {
        if (bytes.length > MOST_BYTES) {
            throw new LimitException("the PDF is past the limit of " + (MOST_BYTES >> 20) + " MB");
        }
        int tail = Math.min(bytes.length, MARGIN);
        // The library would make what it can of half a file, such as one that LaTeX is still writing.
        if (!isPdf(bytes) || !new String(bytes, bytes.length - tail, tail, ISO_8859_1).contains("%%EOF")) {
            throw new LimitException(isPdf(bytes) ? DAMAGED : "it is no PDF");
        }
        HashCode hash = hashOf(bytes);
        PdfFile file = KNOWN.getIfPresent(hash);
        if (file == null) {
            file = parsed(bytes.clone(), hash);
            KNOWN.put(hash, file);
        }
        return file;
    }

    private static PdfFile parsed(byte[] bytes, HashCode hash) {
        try {
            return new PdfFile(bytes, hash);
        } catch (LimitException e) {
            throw e;
        } catch (IOException | RuntimeException | StackOverflowError | NoClassDefFoundError e) {
            boolean locked =
                    e instanceof InvalidPasswordException || new String(bytes, ISO_8859_1).contains("/Encrypt");
            throw new LimitException(locked ? ENCRYPTED : DAMAGED);
        }
    }

    /** The library's document serves one thread at a time. A failure becomes a {@link LimitException}. */
    synchronized <T> T read(Reading<T> reading) {
        try {
            return reading.from(document);
        } catch (LimitException e) {
            throw e;
        } catch (IOException | RuntimeException | StackOverflowError e) {
            throw new LimitException(DAMAGED);
        }
    }

    Sheet sheet(int index) {
        return sheets.get(index);
    }

    /** A page whose text cannot be read has none. */
    synchronized PageWords words(int index) {
        return words.computeIfAbsent(
                index,
                first -> Budget.attempt(() -> read(
                                open -> PageWords.of(open, index, sheet(index).slide())))
                        .orElse(PageWords.NONE));
    }

    public int pageCount() {
        return sheets.size();
    }

    /** What the class sees of a page, counted from 0. */
    public PdfPage page(int index) {
        return new PdfPage(this, index, sheet(index).slide());
    }

    /** Pages that follow each other with the same label are the overlays of one frame. */
    public List<PdfFrame> frames() {
        List<PdfFrame> frames = new ArrayList<>();
        for (int first = 0, next = 1; next <= pageCount(); next++) {
            String label = sheet(first).label();
            if (next == pageCount()
                    || label.isEmpty()
                    || !label.equals(sheet(next).label())) {
                frames.add(new PdfFrame(this, first, next - first));
                first = next;
            }
        }
        return frames;
    }

    @Override
    public String toString() {
        return "PDF " + id();
    }
}
