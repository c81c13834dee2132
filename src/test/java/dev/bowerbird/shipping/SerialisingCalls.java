package dev.bowerbird.shipping;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.bowerbird.shipping.CompiledProduct.Member;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Asks the compiler for the type of whatever is given to a serialiser, as class files have lost their generics. */
final class SerialisingCalls extends TreePathScanner<Void, Void> {
    private static final String UNKNOWN = "java.lang.Object";

    /** Each type, with a place that serialises it. */
    final Map<String, String> types = new TreeMap<>();

    /** The methods that serialise a value whose type neither they nor their callers show. */
    final Set<String> blind = new TreeSet<>();

    private final Serialisers serialisers;
    private final Trees trees;
    private final Elements elements;

    private SerialisingCalls(Serialisers serialisers, JavacTask task) {
        this.serialisers = serialisers;
        this.trees = Trees.instance(task);
        this.elements = task.getElements();
    }

    static SerialisingCalls in(List<Path> sources, Serialisers serialisers) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            List<String> options = List.of("-proc:none", "-classpath", System.getProperty("java.class.path"));
            JavacTask task = (JavacTask)
                    compiler.getTask(null, files, problems, options, null, files.getJavaFileObjectsFromPaths(sources));
            Iterable<? extends CompilationUnitTree> units = task.parse();
            task.analyze();
            assertThat(problems.getDiagnostics()).noneMatch(problem -> problem.getKind() == Diagnostic.Kind.ERROR);
            SerialisingCalls calls = new SerialisingCalls(serialisers, task);
            units.forEach(unit -> calls.scan(unit, null));
            return calls;
        }
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void nothing) {
        noteArguments(call.getArguments());
        return super.visitMethodInvocation(call, null);
    }

    @Override
    public Void visitNewClass(NewClassTree call, Void nothing) {
        noteArguments(call.getArguments());
        return super.visitNewClass(call, null);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree reference, Void nothing) {
        if (serialisers.contains(member(trees.getElement(getCurrentPath())))) {
            note(namesIn(trees.getTypeMirror(getCurrentPath())));
        }
        return super.visitMemberReference(reference, null);
    }

    private void noteArguments(List<? extends ExpressionTree> arguments) {
        if (trees.getElement(getCurrentPath()) instanceof ExecutableElement called
                && serialisers.contains(member(called))) {
            List<? extends VariableElement> parameters = called.getParameters();
            for (int index = 0; index < arguments.size(); index++) {
                TypeMirror declared =
                        parameters.get(Math.min(index, parameters.size() - 1)).asType();
                List<String> fixed = namesIn(declared);
                if (fixed.contains(UNKNOWN)) {
                    // Of a Question<T>, only the T is serialised.
                    note(namesOf(arguments.get(index)).stream()
                            .filter(name -> name.equals(UNKNOWN) || !fixed.contains(name))
                            .toList());
                }
            }
        }
    }

    /** Where unlike values meet, as in {@code Map.of}, only the parts of the expression still have their types. */
    private List<String> namesOf(Tree value) {
        TreePath path = new TreePath(getCurrentPath(), value);
        List<String> names = namesIn(trees.getTypeMirror(path));
        List<? extends Tree> parts = switch (value) {
            case ConditionalExpressionTree choice -> List.of(choice.getTrueExpression(), choice.getFalseExpression());
            case MethodInvocationTree call
            when call.toString().matches("(?s)(Map|List)\\.of\\(.*")
                    && trees.getElement(path).getSimpleName().contentEquals("of") -> call.getArguments();
            default -> List.of();
        };
        return parts.isEmpty()
                ? names
                : parts.stream().flatMap(part -> namesOf(part).stream()).toList();
    }

    private void note(List<String> names) {
        TreePath path = getCurrentPath();
        while (path.getParentPath() != null && !(path.getLeaf() instanceof MethodTree)) {
            path = path.getParentPath();
        }
        Member caller = path.getLeaf() instanceof MethodTree
                ? member(trees.getElement(path))
                : new Member(path.getCompilationUnit().getSourceFile().getName(), "<clinit>");
        names.forEach(name -> types.putIfAbsent(name, caller.toString()));
        if (names.contains(UNKNOWN) && !serialisers.contains(caller)) {
            blind.add(caller.toString());
        }
    }

    private List<String> namesIn(TypeMirror type) {
        List<String> names = new ArrayList<>();
        collect(type, names::add);
        return names;
    }

    private void collect(TypeMirror type, Consumer<String> names) {
        switch (type.getKind()) {
            case DECLARED -> {
                DeclaredType declared = (DeclaredType) type;
                String name = elements.getBinaryName((TypeElement) declared.asElement())
                        .toString();
                names.accept(name.equals("java.lang.Record") ? UNKNOWN : name);
                declared.getTypeArguments().forEach(argument -> collect(argument, names));
            }
            case ARRAY -> collect(((ArrayType) type).getComponentType(), names);
            case WILDCARD -> collectBound(((WildcardType) type).getExtendsBound(), names);
            case TYPEVAR -> collectBound(((TypeVariable) type).getUpperBound(), names);
            case INTERSECTION ->
                collectBound(((IntersectionType) type).getBounds().getLast(), names);
            default -> {}
        }
    }

    /** Not the bound's own arguments, which may lead back to the variable. */
    private void collectBound(TypeMirror bound, Consumer<String> names) {
        boolean ours = bound != null
                && bound.getKind() == TypeKind.DECLARED
                && ((DeclaredType) bound).asElement().toString().startsWith("dev.bowerbird.");
        names.accept(
                ours
                        ? elements.getBinaryName((TypeElement) ((DeclaredType) bound).asElement())
                                .toString()
                        : UNKNOWN);
    }

    private Member member(Element method) {
        return new Member(
                elements.getBinaryName((TypeElement) method.getEnclosingElement())
                        .toString(),
                method.getSimpleName().toString());
    }
}
