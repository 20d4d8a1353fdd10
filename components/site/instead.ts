/** A handler that runs `action` in place of what a link or a form does without JavaScript. */
export function instead(action: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    action();
  };
}
