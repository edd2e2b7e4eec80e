package hafensim.internal.recorder.profile;

import hafensim.internal.recorder.probe.Eras;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.util.List;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * One step of a path, which reads a field, assigns it or calls a method. The member is looked up in
 * the declared type, or else in the class of the object that is found at run time.
 */
final class MemberUse {
  /** A field, or the overloads of a call. */
  private record Found(Class<?> owner, @Nullable Field field, List<? extends Executable> calls) {
    List<? extends Member> members() {
      return field == null ? calls : List.of(field);
    }
  }

  private static final Object[] NO_ARGUMENTS = {};

  private final Line line;
  private final PathTerm.Name name;
  private final List<Code> arguments;
  private final boolean declared;
  private volatile Found found;

  private MemberUse(Line line, PathTerm.Name name, List<Code> arguments, Found found) {
    this.line = line;
    this.name = name;
    this.arguments = arguments;
    this.found = found;
    this.declared = !found.members().isEmpty();
  }

  static MemberUse ofObject(Line line, Class<?> type, PathTerm.Name name, List<Code> arguments) {
    MemberUse use = new MemberUse(line, name, arguments, find(type, name));
    if (!use.declared && !Members.isOpen(type)) {
      throw line.error(name.offset(), Members.lack(type, name));
    } else if (name.text().equals("globtime")
        && type.getName().equals("haven.Glob")
        && Eras.smoothingClock(type.getClassLoader())) {
      throw line.error(
          name.offset(), "in this build globtime() moves the clock, so a path may not call it");
    }
    return use;
  }

  static MemberUse ofClass(Line line, Class<?> type, PathTerm.Name name, List<Code> arguments) {
    Found any = find(type, name);
    if (any.members().isEmpty()) {
      throw line.error(name.offset(), Members.lack(type, name));
    } else if (any.members().stream().noneMatch(Members::isStatic)) {
      throw line.error(
          name.offset(), name.text() + " is not static, so start at an object, such as glob");
    }
    List<? extends Executable> calls = any.calls().stream().filter(Members::isStatic).toList();
    return new MemberUse(line, name, arguments, new Found(type, any.field(), calls));
  }

  static MemberUse making(Line line, Class<?> type, PathTerm.Name name, List<Code> arguments) {
    List<Executable> calls = Members.constructors(type, arguments.size());
    if (calls.isEmpty()) {
      throw line.error(name.offset(), "no constructor of " + type.getName() + " takes that many");
    }
    return new MemberUse(line, name, arguments, new Found(type, null, calls));
  }

  private static Found find(Class<?> type, PathTerm.Name name) {
    return name.arguments() == null
        ? new Found(type, Members.field(type, name.text()), List.of())
        : new Found(type, null, Members.methods(type, name.text(), name.arguments().size()));
  }

  /** The type of the value that this step gives. */
  Class<?> type() {
    Found known = found;
    if (known.field() != null) {
      return known.field().getType();
    }
    List<Class<?>> types =
        known.calls().stream()
            .<Class<?>>map(call -> call instanceof Method each ? resultOf(each) : known.owner())
            .distinct()
            .toList();
    return types.size() == 1 ? types.get(0) : Object.class;
  }

  /** A method such as {@code <C> C getattr(Class<C>)} gives the class that it is asked for. */
  private Class<?> resultOf(Method method) {
    Type[] parameters = method.getGenericParameterTypes();
    for (int i = 0; i < parameters.length; i++) {
      if (arguments.get(i).run() instanceof Code.ClassLiteral literal
          && parameters[i] instanceof ParameterizedType generic
          && generic.getActualTypeArguments()[0].equals(method.getGenericReturnType())) {
        return literal.value();
      }
    }
    return method.getReturnType();
  }

  private Found in(@Nullable Object owner) {
    Found last = found;
    if (declared || owner == null || owner.getClass() == last.owner()) {
      return last;
    }
    Found other = find(owner.getClass(), name);
    if (other.members().isEmpty()) {
      throw Proxy.isProxyClass(owner.getClass())
          ? new Code.OutOfReach()
          : line.error(name.offset(), Members.lack(owner.getClass(), name));
    }
    found = other;
    return other;
  }

  /** Takes null for the owner of a static member or a constructor. */
  @Nullable Object get(@Nullable Object owner, Scope scope) {
    Found member = in(owner);
    try {
      return member.field() != null ? member.field().get(owner) : call(member, owner, scope);
    } catch (InvocationTargetException e) {
      throw ExceptionUtils.asRuntimeException(e.getCause());
    } catch (ReflectiveOperationException | IllegalArgumentException e) {
      throw line.error(name.offset(), name.text() + " cannot be used so: " + e.getMessage());
    }
  }

  private @Nullable Object call(Found member, @Nullable Object owner, Scope scope)
      throws ReflectiveOperationException {
    if (member.calls().isEmpty()) {
      throw line.error(name.offset(), Members.lack(member.owner(), name));
    }
    Executable code = member.calls().get(0);
    Object[] values = arguments.isEmpty() ? NO_ARGUMENTS : new Object[arguments.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = arguments.get(i).in(scope);
    }
    if (member.calls().size() > 1 && values.length > 0) {
      Executable best = Members.best(member.calls(), values);
      code = best == null ? code : best;
    }
    for (int i = 0; i < values.length; i++) {
      values[i] = fitted(values[i], code.getParameterTypes()[i]);
    }
    return code instanceof Method method
        ? method.invoke(owner, values)
        : ((Constructor<?>) code).newInstance(values);
  }

  void set(@Nullable Object owner, @Nullable Object value) {
    Found member = in(owner);
    Field field = member.field();
    if (field == null) {
      throw line.error(name.offset(), Members.lack(member.owner(), name));
    } else if (Modifier.isFinal(field.getModifiers())) {
      throw line.error(name.offset(), name.text() + " is final, so it cannot be assigned");
    }
    try {
      field.set(owner, fitted(value, field.getType()));
    } catch (IllegalAccessException e) {
      throw line.error(name.offset(), name.text() + " cannot be assigned: " + e.getMessage());
    }
  }

  private @Nullable Object fitted(@Nullable Object value, Class<?> wanted) {
    Class<?> type = ClassUtils.primitiveToWrapper(wanted);
    Object fitted = value instanceof Number number ? ValueConversion.convert(number, type) : value;
    if (value == null ? wanted.isPrimitive() : !type.isInstance(fitted)) {
      String given = value == null ? "null" : "this " + value.getClass().getSimpleName();
      throw line.error(
          name.offset(), name.text() + " takes " + wanted.getSimpleName() + ", and not " + given);
    }
    return fitted;
  }
}
