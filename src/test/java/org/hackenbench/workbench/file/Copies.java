package org.hackenbench.workbench.file;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Starts copies of the program, and frees their locks after the test, as Windows could not delete the folder otherwise. */
final class Copies implements AfterEachCallback {
    private final List<DocumentTest.Copy> running = new ArrayList<>();

    DocumentTest.Copy start(Path folder) {
        DocumentTest.Copy copy = new DocumentTest.Copy(folder);
        running.add(copy);
        return copy;
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        for (DocumentTest.Copy copy : running) {
            copy.autosave.abandon();
        }
    }
}
