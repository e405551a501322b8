package org.hackenbench.ui.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hackenbench.ui.kit.Host;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandPathTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({
        "C:\\H, '', C:\\H",
        "C:\\H, %A%\\b;, C:\\H;%A%\\b",
        "C:\\H, C:\\Ha;C:\\H;D:, C:\\H;C:\\Ha;D:",
        "C:\\a;b, D:, '\"C:\\a;b\";D:'"
    })
    void onWindowsTheFolderComesFirstAndOnce(String folder, String before, String after) {
        assertThat(CommandPath.leading(folder, before)).isEqualTo(after);
        assertThat(CommandPath.leading(folder, after)).isEqualTo(after);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onLinuxAScriptHandsOnTheArgumentsAndAnOlderLinkIsNotWrittenThrough() throws IOException {
        String program = "#!/bin/sh\nprintf '<%s>' \"$@\"";
        Path launcher = Files.writeString(home.resolve("it's $HOME"), program);
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
        Path command = Files.createSymbolicLink(
                Files.createDirectories(home.resolve(".local/bin")).resolve("hackenbench"), launcher);
        new CommandPath(Host.LINUX, launcher, home).add();
        assertThat(launcher).hasContent(program);
        Process process = new ProcessBuilder(command.toString(), "eval", "{0 | *}").start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).isEqualTo("<eval><{0 | *}>");
    }
}
