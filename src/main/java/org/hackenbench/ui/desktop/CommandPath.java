package org.hackenbench.ui.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import com.sun.jna.platform.win32.Advapi32Util;
import com.sun.jna.platform.win32.User32;
import com.sun.jna.platform.win32.Win32Exception;
import com.sun.jna.platform.win32.WinDef;
import com.sun.jna.platform.win32.WinReg;
import com.sun.jna.platform.win32.WinUser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;
import org.hackenbench.lecture.file.DiskWork;
import org.hackenbench.ui.kit.Host;
import org.hackenbench.workbench.Questions;
import org.hackenbench.workbench.job.Workers;

/**
 * Lets terminals and LaTeX editors find the command.
 *
 * @param command the launcher of this download
 */
public record CommandPath(Host host, Path command, Path home) {
    private static final String ENVIRONMENT = "Environment";
    private static final String PATH = "Path";
    private static final int WM_SETTINGCHANGE = 0x1A;
    private static final String AS_ADMINISTRATOR = """
        on run argv
        do shell script "mkdir -p /usr/local/bin && install -m 755 " & quoted form of item 1 of argv \
        & " /usr/local/bin/hackenbench" with administrator privileges
        end run""";

    /** Only a download has a launcher. It tells where that is. */
    public static Optional<CommandPath> ofThisDownload(Host host) {
        return Optional.ofNullable(System.getProperty("hackenbench.command"))
                .map(command ->
                        new CommandPath(host, Path.of(command).normalize(), Path.of(System.getProperty("user.home"))));
    }

    /** Says what would change, and does it if the user agrees. */
    public void offer(Questions questions, Workers workers) {
        String title = "The hackenbench command";
        DiskWork<String> adding = this::add;
        Runnable add = () -> workers.run(
                adding::unchecked,
                done -> questions.tell(title, done),
                cause -> questions.tell(title, "The command was not put on the PATH: " + cause + "."));
        questions.choose(
                title,
                "Terminals and LaTeX editors find the command if it is on the PATH. "
                        + switch (host) {
                            case WINDOWS -> "This adds " + command.getParent() + " to yours.";
                            case MACOS ->
                                "This writes /usr/local/bin/hackenbench, and macOS asks for an administrator's password.";
                            case LINUX -> "This writes " + inHome() + ".";
                        },
                "Cancel",
                Map.of("Put it on the PATH", add));
    }

    /** Returns what to tell the user. */
    String add() throws IOException {
        switch (host) {
            case WINDOWS -> addOnWindows();
            case MACOS -> addOnMacos();
            case LINUX -> addOnLinux();
        }
        return "Done. "
                + (host == Host.LINUX
                        ? "If a new terminal does not find it, log in again."
                        : "Programs that you start from now on will find it.")
                + " If you move Hackenbench, do this again.";
    }

    /** The folder goes first, so that it wins over that of an older download. */
    private void addOnWindows() throws IOException {
        String folder = String.valueOf(command.getParent());
        try {
            Object before = Advapi32Util.registryGetValues(WinReg.HKEY_CURRENT_USER, ENVIRONMENT).entrySet().stream()
                    .filter(value -> Ascii.equalsIgnoreCase(value.getKey(), PATH))
                    .map(Map.Entry::getValue)
                    .findFirst()
                    .orElse("");
            Advapi32Util.registrySetExpandableStringValue(
                    WinReg.HKEY_CURRENT_USER, ENVIRONMENT, PATH, leading(folder, before.toString()));
        } catch (Win32Exception e) {
            throw new IOException(e.getMessage(), e);
        }
        // Explorer reads the registry again, and hands the new PATH to what it starts.
        try (Memory subject = new Memory(2L * (ENVIRONMENT.length() + 1))) {
            subject.setWideString(0, ENVIRONMENT);
            User32.INSTANCE.SendMessageTimeout(
                    WinUser.HWND_BROADCAST,
                    WM_SETTINGCHANGE,
                    new WinDef.WPARAM(0),
                    new WinDef.LPARAM(Pointer.nativeValue(subject)),
                    WinUser.SMTO_ABORTIFHUNG,
                    1000,
                    null);
        }
    }

    /** A Windows PATH with the folder at its start and nowhere else. */
    static String leading(String folder, String path) {
        String entry = folder.contains(";") ? '"' + folder + '"' : folder;
        String others = (";" + path + ";").replace(";" + entry + ";", ";");
        return CharMatcher.is(';').trimTrailingFrom(entry + others);
    }

    private void addOnMacos() throws IOException {
        if (command.toString().contains("/AppTranslocation/")
                || Files.getFileStore(command).isReadOnly()) {
            throw new IOException(
                    "macOS runs Hackenbench from a place that will not last, so move it to Applications first");
        }
        Path script = Files.writeString(Files.createTempFile("hackenbench", ""), script());
        try {
            Process process = new ProcessBuilder("/usr/bin/osascript", "-e", AS_ADMINISTRATOR, script.toString())
                    .redirectErrorStream(true)
                    .start();
            String said = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
            if (process.onExit().join().exitValue() != 0) {
                throw new IOException(said.endsWith("(-128)") ? "no password was given" : said);
            }
        } finally {
            Files.delete(script);
        }
    }

    private void addOnLinux() throws IOException {
        Files.createDirectories(inHome().getParent());
        // Writing through a link would overwrite the launcher that it points to.
        Files.deleteIfExists(inHome());
        Files.writeString(inHome(), script());
        Files.setPosixFilePermissions(inHome(), PosixFilePermissions.fromString("rwxr-xr-x"));
    }

    private Path inHome() {
        return home.resolve(".local/bin/hackenbench");
    }

    private String script() {
        return "#!/bin/sh\nexec '" + command.toString().replace("'", "'\\''") + "' \"$@\"\n";
    }
}
