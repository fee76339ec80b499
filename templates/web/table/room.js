import { Component, html } from "../shared/drawing.js";

export const rem = () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

/** Takes the room that its neighbours leave, and calls `draw` with its width and height in pixels. */
export class Room extends Component {
  observer = new ResizeObserver(() => requestAnimationFrame(() => this.measure()));

  measure() {
    const { clientWidth: width, clientHeight: height } = this.base ?? {};
    if (width !== this.state.width || height !== this.state.height) this.setState({ width, height });
  }

  componentDidMount() {
    this.observer.observe(this.base);
    this.measure();
  }

  componentDidUpdate() {
    this.measure();
  }

  componentWillUnmount() {
    this.observer.disconnect();
  }

  render({ draw }, { width, height }) {
    return html`<div class="room"><div>${width > 0 && draw(width, height)}</div></div>`;
  }
}
