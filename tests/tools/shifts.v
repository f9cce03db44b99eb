// An input a square. The attacked squares are handed down from row to row, as in a bitboard search.
module queens #(parameter N = 8) (input [N*N-1:0] q, output reg ok);
    reg [N-1:0] row, down, left, right;
    integer r;
    always @* begin
        ok = 1;
        {down, left, right} = 0;
        for (r = 0; r < N; r = r + 1) begin
            row = q[r*N +: N];
            ok = ok && row != 0 && (row & (row - 1'b1)) == 0 && (row & (down | left | right)) == 0;
            down = down | row;
            left = (left | row) << 1;
            right = (right | row) >> 1;
        end
    end
endmodule
