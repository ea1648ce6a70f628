// A page translator swaps each text node for elements of its own, and Preact would go on writing to the node that was
// taken out. So no text node is Preact's: text is set as an element's `textContent`, which replaces whatever is there,
// and which the translator then sees as new.
import { type ComponentChildren, Fragment, h, options, type VNode } from 'preact';

/** It has no box of its own. */
const WRAPPER = 'text-run';
/** These cannot hold an HTML element, or take `textContent` from Preact. */
const SVG_TEXT = 'text';

const isText = (child: unknown): child is string | number => typeof child === 'string' || typeof child === 'number';
const isNothing = (child: unknown): boolean => child === undefined || child === null || typeof child === 'boolean';

/** Every child keeps its place, so that Preact still matches each with the last frame's. */
function wrapped(children: ComponentChildren): ComponentChildren {
  if (Array.isArray(children)) return children.map(wrapped);
  return isText(children) && children !== '' ? h(WRAPPER, null, children) : children;
}

function liven({ type, props }: VNode<{ textContent?: string }>): void {
  const isElement = typeof type === 'string' && type !== SVG_TEXT;
  if (!isElement && type !== Fragment) return;
  if (props.children === undefined) return;
  const parts: unknown[] = Array.isArray(props.children) ? props.children.flat() : [props.children];
  if (isElement && parts.some(isText) && parts.every((part) => isText(part) || isNothing(part))) {
    props.textContent = parts.filter(isText).join('');
    props.children = undefined;
  } else {
    props.children = wrapped(props.children);
  }
}

/** Call once, before anything is rendered. */
export function keepTextLive(): void {
  options.vnode = (vnode): void => {
    liven(vnode as VNode<object>);
    // A city's name and a key's are not words.
    if (vnode.type === 'bdi' || vnode.type === 'kbd') Object.assign(vnode.props, { translate: false });
  };
}
