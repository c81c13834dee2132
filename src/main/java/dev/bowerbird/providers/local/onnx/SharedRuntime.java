package dev.bowerbird.providers.local.onnx;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import dev.bowerbird.core.Trees;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** ONNX Runtime, with its telemetry off, for as long as the process lives. */
@RegisterForReflection(classNames = {"ai.onnxruntime.OrtEnvironment", SharedRuntime.LOADER})
final class SharedRuntime {
    static final String LOADER = "ai.onnxruntime.OnnxRuntime";
    private static final OrtLoggingLevel LOGGED = OrtLoggingLevel.ORT_LOGGING_LEVEL_ERROR;

    private static @Nullable OrtEnvironment environment;

    private SharedRuntime() {}

    static synchronized OrtEnvironment get() throws IOException {
        if (environment == null) {
            OrtEnvironment created = OrtEnvironment.getEnvironment(LOGGED);
            try {
                created.setTelemetry(false);
            } catch (OrtException e) {
                throw new IOException(e.getMessage(), e);
            }
            keepPastShutdown();
            deleteUnpackedLibraries();
            environment = created;
        }
        return environment;
    }

    /** They stay loaded. The library itself leaves their folder behind, and after a kill all 25 MB of them. */
    private static void deleteUnpackedLibraries() throws IOException {
        try {
            Field unpacked = Class.forName(LOADER).getDeclaredField("tempDirectory");
            unpacked.setAccessible(true);
            if (unpacked.get(null) instanceof Path folder) {
                Trees.delete(folder);
            }
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This version of ONNX Runtime does not say where it unpacks itself.", e);
        }
    }

    /**
     * The library frees its environment as soon as the process is asked to stop, and a model that is still reading then
     * crashes the JVM before the studio has shut down. The environment counts its holders, but Java has no public way to
     * be a second one.
     */
    private static void keepPastShutdown() {
        try {
            Field api = Class.forName(LOADER).getDeclaredField("ortApiHandle");
            Method hold = OrtEnvironment.class.getDeclaredMethod("createHandle", long.class, int.class, String.class);
            api.setAccessible(true);
            hold.setAccessible(true);
            hold.invoke(null, api.getLong(null), LOGGED.getValue(), OrtEnvironment.DEFAULT_NAME);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This version of ONNX Runtime cannot be kept open.", e);
        }
    }
}
