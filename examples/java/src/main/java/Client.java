import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.sudokud.v1.Board;
import dev.sudokud.v1.SolveRequest;
import dev.sudokud.v1.SolveResponse;
import dev.sudokud.v1.SolveStreamRequest;
import dev.sudokud.v1.SolveStreamResponse;
import dev.sudokud.v1.SudokuServiceGrpc;
import io.grpc.ManagedChannel;
import io.grpc.ManagedChannelBuilder;
import io.grpc.StatusRuntimeException;
import io.grpc.stub.ClientCallStreamObserver;
import io.grpc.stub.ClientResponseObserver;
import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Solves one board, then every line of a file. */
public final class Client {
  private static final String PUZZLE =
      "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
  private static final int BOARDS_PER_MESSAGE = 1000;

  private Client() {}

  public static void main(String[] args) {
    if (args.length < 2) {
      System.err.println("usage: Client ADDRESS FILE [SECONDS]");
      System.exit(2);
    }
    long seconds = args.length > 2 ? Long.parseLong(args[2]) : 3600;
    ManagedChannel channel = ManagedChannelBuilder.forTarget(args[0]).usePlaintext().build();
    try (var lines = new BufferedReader(new FileReader(args[1], UTF_8))) {
      solveOne(channel);
      solveFile(channel, lines, seconds);
    } catch (IOException | StatusRuntimeException | CompletionException error) {
      System.err.println(error.getMessage());
      System.exit(1);
    } finally {
      channel.shutdownNow();
    }
  }

  /** A board without a solution is a result like any other, not a failed call. */
  private static String describe(SolveResponse result) {
    String text = result.hasSolution() ? result.getSolution().getCells() : result.getDetail();
    return result.getOutcome() + "\t" + text;
  }

  private static void solveOne(ManagedChannel channel) {
    var request = SolveRequest.newBuilder().setBoard(Board.newBuilder().setCells(PUZZLE)).build();
    var stub = SudokuServiceGrpc.newBlockingStub(channel).withDeadlineAfter(10, SECONDS);
    System.out.println("example\t" + describe(stub.solve(request)));
  }

  private static void solveFile(ManagedChannel channel, BufferedReader lines, long seconds) {
    var call = new FileCall(lines);
    SudokuServiceGrpc.newStub(channel).withDeadlineAfter(seconds, SECONDS).solveStream(call);
    call.finished.join();
  }

  /** Both directions of the stream. gRPC runs these callbacks one at a time. */
  private static final class FileCall
      implements ClientResponseObserver<SolveStreamRequest, SolveStreamResponse> {
    private final CompletableFuture<Void> finished = new CompletableFuture<>();
    private final BufferedReader lines;
    private boolean sentAll;

    FileCall(BufferedReader lines) {
      this.lines = lines;
    }

    @Override
    public void beforeStart(ClientCallStreamObserver<SolveStreamRequest> requests) {
      requests.setOnReadyHandler(() -> sendWhileReady(requests));
    }

    /** Sending never blocks: without the isReady check the whole file would queue in memory. */
    private void sendWhileReady(ClientCallStreamObserver<SolveStreamRequest> requests) {
      try {
        while (!sentAll && requests.isReady()) {
          SolveStreamRequest request = readChunk();
          sentAll = request.getBoardsCount() == 0;
          if (sentAll) {
            requests.onCompleted();
          } else {
            requests.onNext(request);
          }
        }
      } catch (IOException error) {
        requests.cancel("cannot read the file: " + error.getMessage(), error);
      }
    }

    private SolveStreamRequest readChunk() throws IOException {
      var request = SolveStreamRequest.newBuilder();
      String line;
      while (request.getBoardsCount() < BOARDS_PER_MESSAGE && (line = lines.readLine()) != null) {
        request.addBoards(Board.newBuilder().setCells(line));
      }
      return request.build();
    }

    @Override
    public void onNext(SolveStreamResponse response) {
      var report = new StringBuilder();
      for (SolveResponse result : response.getResultsList()) {
        report.append(result.getIndex() + 1).append('\t').append(describe(result)).append('\n');
      }
      System.out.print(report);
    }

    @Override
    public void onError(Throwable error) {
      finished.completeExceptionally(error);
    }

    @Override
    public void onCompleted() {
      finished.complete(null);
    }
  }
}
