package org.hackenbench.app;

import com.sun.jna.Function;
import com.sun.jna.platform.win32.Shell32Util;
import java.util.List;

/**
 * Reads the arguments of {@code java -jar} as they were typed. On Windows, Java squeezes them into the ANSI code page,
 * where ≤ is = and ∞ is 8, and takes * for the files of the folder. The launchers of a download do neither.
 */
final class WindowsArguments {
    private WindowsArguments() {}

    static List<String> asTyped(List<String> given) {
        String line = Function.getFunction("kernel32", "GetCommandLineW")
                .invokePointer(new Object[0])
                .getWideString(0);
        List<String> words = List.of(Shell32Util.CommandLineToArgv(line));
        int jar = words.indexOf("-jar");
        return jar < 0 ? given : words.subList(jar + 2, words.size());
    }
}
