package dev.bowerbird.shipping;

import dev.bowerbird.shipping.CompiledProduct.Member;
import java.lang.classfile.Attributes;
import java.lang.classfile.MethodModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The methods that hand a value of any type to Jackson: the libraries' own, and ours that lead to them. */
final class Serialisers {
    private static final Pattern OF_LIBRARIES = Pattern.compile("com\\.fasterxml\\.jackson\\..*\\."
            + "(readValues?(As)?|readerFor\\w*|forType|treeToValue|readTreeAsValue|convertValue|updateValue|valueToTree"
            + "|writeValue\\w*|writeObject(Field)?|\\w+POJO\\w*|pojoNode)"
            + "|jakarta\\.ws\\.rs\\.core\\.Response(\\$ResponseBuilder)?\\.(ok|entity)"
            + "|io\\.vertx\\..*\\.(json|encode\\w*|decodeValue|mapFrom|mapTo|sendJson)");

    /** In a signature: an Object, a Class, a wildcard or a type variable. */
    private static final Pattern ANY_TYPE =
            Pattern.compile("Ljava/lang/(Object|Class|Record)[;<]|\\*|(^|[;<\\[+-])T\\w+;");

    private final Set<Member> ours = new HashSet<>();

    Serialisers() {
        Map<Member, List<Member>> open = new HashMap<>();
        CompiledProduct.CLASSES.forEach((name, type) -> {
            for (MethodModel method : type.methods()) {
                Member member = new Member(name, method.methodName().stringValue());
                // What is made from a Class keeps it to read into later, as a question's form does.
                if (member.name().equals("<init>") && parameters(method).contains("Ljava/lang/Class")) {
                    ours.add(member);
                } else if (ANY_TYPE.matcher(parameters(method)).find()) {
                    type.methods().stream()
                            .filter(part -> isPartOf(part, member.name()))
                            .forEach(part -> open.computeIfAbsent(member, _ -> new ArrayList<>())
                                    .addAll(CompiledProduct.usedBy(part)));
                }
            }
        });
        boolean grew = true;
        while (grew) {
            grew = ours.addAll(open.keySet().stream()
                    .filter(member -> open.get(member).stream().anyMatch(this::contains))
                    .toList());
        }
    }

    boolean contains(Member member) {
        return ours.contains(member) || OF_LIBRARIES.matcher(member.toString()).matches();
    }

    /** The source files that use one. */
    List<Path> callers() {
        return CompiledProduct.CLASSES.entrySet().stream()
                .filter(type -> CompiledProduct.usedBy(type.getValue()).stream().anyMatch(this::contains))
                .map(type -> CompiledProduct.source(type.getKey()))
                .distinct()
                .toList();
    }

    private static boolean isPartOf(MethodModel part, String method) {
        String name = part.methodName().stringValue();
        return name.equals(method) || name.startsWith("lambda$" + method + "$");
    }

    private static String parameters(MethodModel method) {
        String signature = method.findAttribute(Attributes.signature())
                .map(generic -> generic.signature().stringValue())
                .orElse(method.methodType().stringValue());
        return signature.substring(signature.indexOf('(') + 1, signature.indexOf(')'));
    }
}
