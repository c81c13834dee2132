package dev.bowerbird.shipping;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.io.IOException;
import java.io.PrintWriter;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Member;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Runs tests and writes down what libraries look up by name meanwhile, as GraalVM's tracing agent would. */
public final class LookupAgent implements ClassFileTransformer {
    private static final Pattern WATCHED = Pattern.compile("(ai|com/(ibm|drew|adobe|twelvemonkeys|google/protobuf)"
            + "|de/javagl|net/fortuna|opennlp|org/(apache/lucene|jsoup|commonmark)|software/amazon)/.*");
    private static final Pattern NAMES_A_RESOURCE = Pattern.compile("java/lang/Class(Loader)?\\.getResource\\w*");
    private static final Pattern RETURNS_WHAT_IT_FOUND =
            Pattern.compile("java/lang/Class\\.(forName|newInstance|get(Declared)?(Constructor|Method|Field))"
                    + "|java/util/ServiceLoader\\.load|.*\\$Lookup\\.find(Class|Constructor)");
    private static final Set<String> SEEN = ConcurrentHashMap.newKeySet();

    public static void premain(String options, Instrumentation instrumentation) {
        instrumentation.addTransformer(new LookupAgent());
    }

    /** The file to write, then the test classes. */
    public static void main(String[] arguments) throws IOException {
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
        Arrays.stream(arguments).skip(1).forEach(test -> request.selectors(selectClass(test)));
        SummaryGeneratingListener results = new SummaryGeneratingListener();
        LauncherFactory.create().execute(request.build(), results);
        results.getSummary().printFailuresTo(new PrintWriter(System.err, true, StandardCharsets.UTF_8), 5);
        Files.write(Path.of(arguments[0]), SEEN);
        System.exit(results.getSummary().getTotalFailureCount() == 0 ? 0 : 1);
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] bytes) {
        if (name == null || !WATCHED.matcher(name).matches()) {
            return null;
        }
        ClassFile files = ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(
                ClassHierarchyResolver.defaultResolver().orElse(ClassHierarchyResolver.ofResourceParsing(loader))));
        return files.transformClass(
                files.parse(bytes), ClassTransform.transformingMethodBodies((code, step) -> watch(code, step, name)));
    }

    private static void watch(CodeBuilder code, CodeElement step, String caller) {
        String called = step instanceof InvokeInstruction call
                ? call.owner().asInternalName() + "." + call.name().stringValue()
                : "";
        if (NAMES_A_RESOURCE.matcher(called).matches()) {
            report(code, caller);
        }
        code.with(step);
        if (RETURNS_WHAT_IT_FOUND.matcher(called).matches()) {
            report(code, caller);
        }
    }

    private static void report(CodeBuilder code, String caller) {
        code.dup()
                .ldc(caller)
                .invokestatic(
                        ClassDesc.of(LookupAgent.class.getName()),
                        "saw",
                        MethodTypeDesc.ofDescriptor("(Ljava/lang/Object;Ljava/lang/String;)V"));
    }

    /** Called by the libraries, once they are changed. */
    public static void saw(Object found, String caller) {
        switch (found) {
            case String resource -> {
                // Its class may have been asked or a loader, and so the name may be relative or not.
                sawResource(resource.replaceFirst("^/", ""));
                sawResource(caller.substring(0, caller.lastIndexOf('/') + 1) + resource);
            }
            case ServiceLoader<?> services ->
                sawResource("META-INF/services/" + services.toString().replaceFirst(".*\\[(.*)]", "$1"));
            case Class<?> type -> sawType(type);
            case Member member -> sawType(member.getDeclaringClass());
            case MethodHandle constructor -> sawType(constructor.type().returnType());
            default -> sawType(found.getClass());
        }
    }

    private static void sawResource(String name) {
        if (ClassLoader.getSystemResource(name) != null) {
            SEEN.add("resource " + name);
        }
    }

    /** The JDK's own are asked for only to learn what it can do, and the libraries get by without an answer. */
    private static void sawType(Class<?> type) {
        if (!type.getModule().isNamed()) {
            SEEN.add("type " + type.getName());
        }
    }
}
