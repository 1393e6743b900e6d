; The screens' own chars, in the order of Glyph.

own_glyphs:
; A part of an area on the map: hatched, with a line along each of its edges and a gap beyond that.
  .repeat 16, edges
    .repeat 8, line
      .if (line = 7 && (edges & EDGE_BOTTOM))
        .byte 0
      .elseif (line = 0 && (edges & EDGE_TOP)) || (line = 6 && (edges & EDGE_BOTTOM))
        .byte $ff & ~((edges & EDGE_RIGHT) / EDGE_RIGHT)
      .else
        .byte (($20 >> (line & 4)) * ((line & 3) = 2) | $80 * (edges & EDGE_LEFT) | (edges & EDGE_RIGHT)) & ~((edges & EDGE_RIGHT) / EDGE_RIGHT)
      .endif
    .endrepeat
  .endrepeat
    .byte $00, $00, $00, $1f, $3f, $70, $60, $60 ; top left
    .byte $00, $00, $00, $ff, $ff, $00, $00, $00
    .byte $00, $00, $00, $f8, $fc, $0e, $06, $06
    .byte $60, $60, $60, $60, $60, $60, $60, $60 ; left side
    .byte $00, $00, $00, $00, $00, $00, $00, $00
    .byte $06, $06, $06, $06, $06, $06, $06, $06
    .byte $60, $60, $70, $3f, $1f, $00, $00, $00 ; bottom left
    .byte $00, $00, $00, $ff, $ff, $00, $00, $00
    .byte $06, $06, $0e, $fc, $f8, $00, $00, $00
    .byte $60, $60, $70, $7f, $7f, $70, $60, $60 ; left joint
    .byte $06, $06, $0e, $fe, $fe, $0e, $06, $06
    .byte $10, $28, $44, $82, $44, $28, $10, $00 ; pip
    .byte $10, $38, $7c, $fe, $7c, $38, $10, $00
    .byte $00, $00, $00, $10, $00, $00, $00, $00 ; dot
    .byte $38, $38, $10, $7c, $10, $28, $44, $00 ; marker
    .byte $00, $38, $3e, $38, $20, $20, $70, $00 ; pennant
    .assert * - own_glyphs = SCREENS_GLYPH_BYTES, error, "they fill a page"
