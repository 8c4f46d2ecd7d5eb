// The parts of blessed and blessed-contrib that this program uses. They are imported file by file,
// because loading either package whole would slow every launch.

declare module 'blessed/lib/widgets/node' {
  import type { EventEmitter } from 'node:events';
  class Node extends EventEmitter {
    constructor(options: object);
    readonly parent: Node | null;
    readonly children: Node[];
    append(child: Node): void;
    detach(): void;
    destroy(): void;
    render(): void;
  }
  export = Node;
}

declare module 'blessed/lib/widgets/screen' {
  import Node = require('blessed/lib/widgets/node');
  class Screen extends Node {
    /** `lines` holds what should be on the terminal, and `olines` what is on it now. */
    lines: Screen.Line[];
    olines: Screen.Line[];
    readonly cols: number;
    readonly rows: number;
    draw: () => void;
    /** Clears the terminal and both sets of cells. */
    alloc(): void;
  }
  namespace Screen {
    type Cell = [style: number, char: string];
    type Line = Cell[] & { dirty?: boolean };
  }
  export = Screen;
}

declare module 'blessed/lib/widgets/box' {
  import Node = require('blessed/lib/widgets/node');
  class Box extends Node {
    hidden: boolean;
    position: { left: number; top: number; width: number; height: number };
    padding: { left: number; top: number; right: number; bottom: number };
    style: { border?: { fg?: number } };
    setLabel(text: string): void;
    /** The child that `setLabel` makes. */
    _label?: Box & { readonly content: string };
  }
  export = Box;
}

declare module 'blessed/lib/widgets/list' {
  import Box = require('blessed/lib/widgets/box');
  class List extends Box {
    setItems(lines: string[]): void;
    select(index: number): void;
  }
  export = List;
}

declare module 'blessed-contrib/lib/widget/log' {
  import List = require('blessed/lib/widgets/list');
  class Log extends List {}
  export = Log;
}

declare module 'blessed-contrib/lib/widget/charts/line' {
  import Box = require('blessed/lib/widgets/box');
  class Line extends Box {
    readonly options: object;
    canvasSize: { width: number; height: number };
    ctx: { clearRect: () => void; fillText: (text: string, x: number, y: number) => void };
    calcSize: () => void;
    setData(series: object[]): void;
  }
  export = Line;
}
