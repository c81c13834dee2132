package dev.bowerbird.shipping;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.MethodHandleEntry;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The product's class files, which are read without being loaded. */
final class CompiledProduct {
    /** By their binary names. */
    static final Map<String, ClassModel> CLASSES = read();

    /** A field, or all methods of one name. */
    record Member(String owner, String name) {
        static Member of(MemberRefEntry entry) {
            return new Member(
                    dotted(entry.owner().asInternalName()), entry.name().stringValue());
        }

        @Override
        public String toString() {
            return owner + "." + name;
        }
    }

    private CompiledProduct() {}

    /** What a method calls or reads, with its lambdas and method references. */
    static List<Member> usedBy(MethodModel method) {
        return method.code().stream()
                .flatMap(CodeModel::elementStream)
                .<MemberRefEntry>flatMap(element -> switch (element) {
                    case InvokeInstruction call -> Stream.of(call.method());
                    case FieldInstruction access -> Stream.of(access.field());
                    case InvokeDynamicInstruction lambda ->
                        lambda.invokedynamic().bootstrap().arguments().stream()
                                .filter(MethodHandleEntry.class::isInstance)
                                .map(handle -> ((MethodHandleEntry) handle).reference());
                    default -> Stream.empty();
                })
                .map(Member::of)
                .toList();
    }

    static List<Member> usedBy(ClassModel type) {
        return type.methods().stream()
                .flatMap(method -> usedBy(method).stream())
                .toList();
    }

    static Path source(String name) {
        String file = CLASSES.get(name)
                .findAttribute(Attributes.sourceFile())
                .orElseThrow()
                .sourceFile()
                .stringValue();
        return Path.of("src/main/java", name.replace('.', '/')).resolveSibling(file);
    }

    /** Without running its static initialiser. */
    static Class<?> load(String name) {
        try {
            return Class.forName(name, false, CompiledProduct.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new AssertionError("There is no class " + name, e);
        }
    }

    private static String dotted(String internalName) {
        return internalName.replace('/', '.');
    }

    private static Map<String, ClassModel> read() {
        try (Stream<Path> files = Files.walk(Path.of("target/classes/dev"))) {
            Map<String, ClassModel> classes = new TreeMap<>();
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                ClassModel type = ClassFile.of().parse(file);
                classes.put(dotted(type.thisClass().asInternalName()), type);
            }
            return classes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
