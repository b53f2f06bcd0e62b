export const onStackOfNode = (f) => f();
