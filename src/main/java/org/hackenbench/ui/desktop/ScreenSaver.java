package org.hackenbench.ui.desktop;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import com.sun.jna.platform.win32.Kernel32;
import com.sun.jna.platform.win32.WinBase;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.hackenbench.ui.kit.Host;
import org.jspecify.annotations.Nullable;

/** Keeps the display awake. Each system also lets go by itself when the program dies. */
public final class ScreenSaver {
    private static final int SESSION_BUS = 2;
    private static final int REPLY_MILLIS = 2000;
    private static final String SERVICE = "org.freedesktop.ScreenSaver";

    /** Windows counts a request as its thread's, so all are made on one. */
    private final Executor thread = Executors.newSingleThreadExecutor(new ThreadFactoryBuilder()
            .setDaemon(true)
            .setNameFormat("screen saver")
            .build());

    private final Host host;
    private Optional<Runnable> release = Optional.empty();

    public ScreenSaver(Host host) {
        this.host = host;
    }

    /** Returns at once. */
    public void suspend(boolean suspended) {
        thread.execute(() -> {
            try {
                release.ifPresent(Runnable::run);
                release = Optional.empty();
                if (suspended) {
                    release = Optional.of(
                            switch (host) {
                                case WINDOWS -> holdOnWindows();
                                case MACOS -> holdOnMacos();
                                case LINUX -> holdOnLinux();
                            });
                }
            } catch (IOException | LinkageError e) {
                Logger.getGlobal().log(Level.WARNING, "The display cannot be kept awake", e);
            }
        });
    }

    private static Runnable holdOnWindows() {
        Kernel32.INSTANCE.SetThreadExecutionState(
                WinBase.ES_CONTINUOUS | WinBase.ES_DISPLAY_REQUIRED | WinBase.ES_SYSTEM_REQUIRED);
        return () -> Kernel32.INSTANCE.SetThreadExecutionState(WinBase.ES_CONTINUOUS);
    }

    private static Runnable holdOnMacos() throws IOException {
        String self = String.valueOf(ProcessHandle.current().pid());
        return new ProcessBuilder("/usr/bin/caffeinate", "-d", "-i", "-w", self).start()::destroy;
    }

    /** The desktop hands out a number, and takes it back. One without this service gives no reply. */
    private static Runnable holdOnLinux() {
        Pointer bus = gio("g_bus_get_sync", SESSION_BUS, null, null);
        Pointer reply = bus == null
                ? null
                : call(bus, "Inhibit", gio("g_variant_parse", null, "('Hackenbench', 'Presenting')", null, null, null));
        return bus == null || reply == null ? () -> {} : () -> call(bus, "UnInhibit", reply);
    }

    private static @Nullable Pointer call(Pointer bus, String method, @Nullable Pointer arguments) {
        String path = "/" + SERVICE.replace('.', '/');
        return gio(
                "g_dbus_connection_call_sync",
                bus,
                SERVICE,
                path,
                SERVICE,
                method,
                arguments,
                null,
                0,
                REPLY_MILLIS,
                null,
                null);
    }

    /** GIO comes with GTK, which the window needs anyway. */
    private static @Nullable Pointer gio(String function, @Nullable Object... arguments) {
        return NativeLibrary.getInstance("libgio-2.0.so.0")
                .getFunction(function)
                .invokePointer(arguments);
    }
}
