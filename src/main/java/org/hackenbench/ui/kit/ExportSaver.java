package org.hackenbench.ui.kit;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import org.hackenbench.export.Exported;
import org.hackenbench.workbench.file.AtomicFiles;
import org.hackenbench.workbench.file.DiskWork;

/** Writes exported files in the background, and says how it went. */
public final class ExportSaver {
    private ExportSaver() {}

    public static void save(PaneContext context, Supplier<Map<Path, Exported>> files) {
        DiskWork<String> work = () -> {
            Map<Path, Exported> made = files.get();
            for (Map.Entry<Path, Exported> file : made.entrySet()) {
                AtomicFiles.write(file.getKey(), file.getValue().bytes());
            }
            Path first = made.keySet().iterator().next();
            return (made.size() == 1
                            ? "Exported " + first
                            : "Exported " + made.size() + " files to " + first.getParent())
                    + ". "
                    + made.values().stream()
                            .flatMap(file -> file.warning().stream())
                            .distinct()
                            .collect(joining(" "));
        };
        context.bench()
                .workers()
                .slot()
                .run(
                        work::unchecked,
                        context.bench().notice()::set,
                        cause -> context.bench().notice().set("The export failed: " + cause + "."));
    }
}
