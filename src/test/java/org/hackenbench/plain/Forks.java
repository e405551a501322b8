package org.hackenbench.plain;

import com.google.common.collect.ImmutableList;
import java.nio.file.Path;
import java.util.List;

/** Starts another Java with the tests' class path. */
public final class Forks {
    private Forks() {}

    public static ProcessBuilder java(List<String> options, Class<?> main, String... arguments) {
        return new ProcessBuilder(ImmutableList.<String>builder()
                .add(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"))
                .addAll(options)
                .add(main.getName())
                .add(arguments)
                .build());
    }
}
