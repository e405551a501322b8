package org.hackenbench.workbench.file;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;
import java.util.UUID;

/** Replaces a file all at once, so that a full disk or a kill leaves the old one whole. */
public final class AtomicFiles {
    private AtomicFiles() {}

    public static void write(Path file, byte[] bytes) throws IOException {
        write(file, new ByteArrayInputStream(bytes));
    }

    static void write(Path file, InputStream content) throws IOException {
        boolean exists = Files.exists(file);
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        if (exists && !Files.isRegularFile(target)) {
            throw new FileSystemException(file.toString(), null, "it is no ordinary file");
        }
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(file.toString());
        }
        Path draft = target.resolveSibling(".hackenbench-" + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel out = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                content.transferTo(Channels.newOutputStream(out));
                out.force(true);
            }
            if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                keepPermissions(target, draft);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** A memory stick may have no permissions to set, and then those of the two files are the same already. */
    private static void keepPermissions(Path old, Path draft) throws IOException {
        Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(old);
        if (!permissions.equals(Files.getPosixFilePermissions(draft))) {
            Files.setPosixFilePermissions(draft, permissions);
        }
    }
}
